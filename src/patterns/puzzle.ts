// What makes a position a puzzle, and how hard it is likely to be.

import type { Cell } from '../core/grid.ts';
import { Tile, type Position } from '../core/position.ts';
import { cellsShowing } from '../core/shown-position.ts';
import { findHint } from '../solver/find-hint.ts';
import type { SafeHint } from '../solver/hint.ts';
import { Knowledge } from '../solver/knowledge.ts';
import { findOdds, safeCells, type Odds } from '../solver/odds.ts';
import { proveSafe } from '../solver/prove-safe.ts';
import { bestGuesses, isClearCut } from './guesses.ts';
import { yieldsToSimpler } from './simpler.ts';
import { themeOf } from './theme-of.ts';
import { isGuessTheme, isSimpler, THEME, type GuessThemeId, type ThemeId } from './themes.ts';

/** Plain data. It has no layout, since moves are judged by proof. */
export interface Puzzle {
  /** A whole board. It may give mines, but only those that single numbers prove. */
  readonly position: Position;
  readonly theme: ThemeId;
  /** An estimate, on the scale of the players' ratings. */
  readonly rating: number;
  /** Every provably safe cell. None, for a guessing theme. */
  readonly safe: readonly Cell[];
  /** The right cells to open: the safe ones, or the best guesses. */
  readonly answers: readonly Cell[];
}

/** For each number that a proof cites, and each other that still touches a covered cell. */
const POINTS_PER_CITED = 15;
const POINTS_PER_DISTRACTION = 6;
/** Past this, a chain is more than a person can hold in mind. */
const MOST_NUMBERS = 5;

/**
 * The position as a puzzle, if the theme is the simplest way to clear a cell, one use of it is
 * enough, and a blind click is unlikely to be right.
 */
export function puzzleOf(position: Position, theme: ThemeId): Puzzle | undefined {
  const odds = findOdds(position);
  const puzzle = isGuessTheme(theme)
    ? clearGuessPuzzle(position, odds, theme)
    : pureProofPuzzle(position, odds, theme);
  const choices = cellsShowing(position, Tile.hidden).length;
  return puzzle && puzzle.answers.length * 2 <= choices ? puzzle : undefined;
}

/** Like `puzzleOf`, but any position with an answer will do, and a proof names its own theme. */
export function loosePuzzleOf(position: Position, theme: ThemeId): Puzzle | undefined {
  const odds = findOdds(position);
  const hint = findHint(position, 0, odds);
  if (hint.kind === 'safe') return proofPuzzle(position, odds, hint);
  const answers = isGuessTheme(theme) ? bestGuesses(position, odds, theme).best : [];
  return answers.length > 0 ? guessPuzzle(position, theme, answers) : undefined;
}

function pureProofPuzzle(position: Position, odds: Odds, theme: ThemeId): Puzzle | undefined {
  const safe = safeCells(odds);
  if (safe.length === 0) return undefined;
  const first = findHint(position, 0, odds) as SafeHint;
  if (themeOf(first, position) !== theme) return undefined;
  if (THEME[theme].family === 'one-number') return proofPuzzle(position, odds, first);

  const leaps = first.proof.filter(({ rule }) => rule !== 'single');
  if (leaps.length > 1 || leaps[0]!.numbers.length > MOST_NUMBERS) return undefined;
  if (yieldsToSimpler(position, theme)) return undefined;
  const isRival = (cell: Cell): boolean =>
    isSimpler(themeOf(proveSafe(position, cell), position), theme);
  if (THEME[theme].family === 'counting' && safe.some(isRival)) return undefined;
  return proofPuzzle(position, odds, first);
}

function clearGuessPuzzle(position: Position, odds: Odds, theme: GuessThemeId): Puzzle | undefined {
  const guesses = bestGuesses(position, odds, theme);
  return isClearCut(guesses, odds, theme) ? guessPuzzle(position, theme, guesses.best) : undefined;
}

function proofPuzzle(position: Position, odds: Odds, hint: SafeHint): Puzzle {
  const [theme, safe] = [themeOf(hint, position), safeCells(odds)];
  const cited = new Set(hint.proof.flatMap(({ numbers }) => numbers.map(({ cell }) => cell)));
  return { position, theme, rating: ratingOf(position, theme, cited.size), safe, answers: safe };
}

function guessPuzzle(position: Position, theme: ThemeId, answers: readonly Cell[]): Puzzle {
  return { position, theme, rating: ratingOf(position, theme, 0), safe: [], answers };
}

function ratingOf(position: Position, theme: ThemeId, cited: number): number {
  const distractions = Math.max(Knowledge.of(position).clues().length - cited, 0);
  return THEME[theme].rating + POINTS_PER_CITED * cited + POINTS_PER_DISTRACTION * distractions;
}
