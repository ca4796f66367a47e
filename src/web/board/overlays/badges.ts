// The round signs that stand for a claim, both on a cell and in the caption that makes it.

import type { Role } from '../../../explain/caption.ts';
import { COLOURS } from './colours.ts';

/** SVG paths in a square of 100, to be stroked with round ends. */
export const GLYPHS = {
  tick: { path: 'M33 52L45 64L68 38', width: 10 },
  cross: { path: 'M37 37L63 63M63 37L37 63', width: 10 },
  mine: {
    path: 'M50 27V73M27 50H73M34 34L66 66M66 34L34 66M50 38a12 12 0 1 0 .1 0M50 44a6 6 0 1 0 .1 0',
    width: 7,
  },
  star: { path: 'M50 31L61 66L32 44H68L39 66Z', width: 8 },
  down: { path: 'M50 32V67M36 54L50 68L64 54', width: 9 },
};

export interface Badge {
  readonly glyph: keyof typeof GLYPHS;
  readonly colour: string;
  /** Only outlined, in dashes, as what is merely supposed. */
  readonly hollow?: boolean;
}

export const BADGES = {
  mines: { glyph: 'mine', colour: COLOURS.mine },
  safe: { glyph: 'tick', colour: COLOURS.safe },
  supposedMines: { glyph: 'mine', colour: COLOURS.mine, hollow: true },
  supposedSafe: { glyph: 'tick', colour: COLOURS.safe, hollow: true },
  best: { glyph: 'star', colour: COLOURS.best },
  safer: { glyph: 'down', colour: COLOURS.settled },
  wrong: { glyph: 'cross', colour: COLOURS.mine },
} satisfies Partial<Record<Role, Badge>>;

export const BADGE_RADIUS = 35;
/** Twelve of these go round a badge. */
export const BADGE_DASHES = [11.3, 7];
