// What makes a position a puzzle, and how hard it is likely to be.

import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { Knowledge } from '../solver/knowledge.ts';
import { settleSingles } from '../solver/local-rules.ts';
import { findHint } from '../solver/find-hint.ts';
import { findOdds } from '../solver/odds.ts';
import { bestGuesses, cellsInDoubt } from './guesses.ts';
import { themeOf } from './theme-of.ts';
import { isGuessTheme, THEME, type ThemeId } from './themes.ts';

/** Plain data. It has no layout, since moves are judged by proof. */
export interface Puzzle {
  /** A whole board. Mines that the player need not find are given. */
  readonly position: Position;
  readonly theme: ThemeId;
  /** An estimate, on the scale of the players' ratings. */
  readonly rating: number;
  /** Every provably safe cell. None, for a guessing theme. */
  readonly safe: readonly Cell[];
  /** The right cells to open: the safe ones, or the best guesses. */
  readonly answers: readonly Cell[];
}

const POINTS_PER_STEP = 25;
const POINTS_PER_DISTRACTION = 8;

/** The position as a puzzle of the theme, unless it is not one. */
export function puzzleOf(position: Position, theme: ThemeId): Puzzle | undefined {
  const odds = findOdds(position);
  const knowledge = Knowledge.of(position);
  settleSingles(knowledge);
  const base = THEME[theme].rating + POINTS_PER_DISTRACTION * knowledge.clues().length;
  if (isGuessTheme(theme)) {
    const { best } = bestGuesses(position, odds, theme);
    if (best.length === 0 || best.length * 3 > cellsInDoubt(odds).length) return undefined;
    return { position, theme, rating: base, safe: [], answers: best };
  }
  const hint = findHint(position, 0, odds);
  if (hint.kind !== 'safe' || themeOf(hint, position) !== theme) return undefined;
  const safe = [...odds.risks.keys()].filter((cell) => odds.risks[cell] === 0);
  const rating = base + POINTS_PER_STEP * (hint.proof.length - 1);
  return { position, theme, rating, safe, answers: safe };
}

export const sharedPuzzle = puzzleOf;
