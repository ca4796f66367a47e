// The round signs that stand for a claim, both on a cell and in the caption that makes it.

import type { Role } from '../../../explain/caption.ts';
import { COLOURS } from './colours.ts';

/** SVG paths in a square of 100, to be stroked with round ends. */
export const GLYPHS = {
  tick: { path: 'M33 52L45 64L68 38', width: 10 },
  cross: { path: 'M37 37L63 63M63 37L37 63', width: 10 },
  mine: {
    path: 'M50 28V72M28 50H72M35.5 35.5L64.5 64.5M64.5 35.5L35.5 64.5M50 39a11 11 0 1 0 .1 0M50 45a5 5 0 1 0 .1 0',
    width: 6,
  },
  star: { path: 'M50 31L61 66L32 44H68L39 66Z', width: 8 },
  down: { path: 'M50 32V67M36 54L50 68L64 54', width: 9 },
};

export interface Badge {
  readonly glyph: keyof typeof GLYPHS;
  readonly colour: string;
  /** The glyph's colour, if white would not show. */
  readonly ink?: string;
  /** Only outlined, in dashes, as what is merely supposed. */
  readonly hollow?: boolean;
}

export const BADGES = {
  mines: { glyph: 'mine', colour: COLOURS.mine },
  safe: { glyph: 'tick', colour: COLOURS.safe },
  supposedMines: { glyph: 'mine', colour: COLOURS.mine, hollow: true },
  supposedSafe: { glyph: 'tick', colour: COLOURS.safe, hollow: true },
  best: { glyph: 'star', colour: COLOURS.best, ink: COLOURS.ink },
  safer: { glyph: 'down', colour: COLOURS.quiet },
  wrong: { glyph: 'cross', colour: COLOURS.mine },
} satisfies Partial<Record<Role, Badge>>;

export function inkOf({ colour, ink = COLOURS.paper, hollow }: Badge): string {
  return hollow ? colour : ink;
}

export const BADGE_RADIUS = 35;
/** Twelve of these go round a badge. */
export const BADGE_DASHES = [11.3, 7];
