// Judges a move by what could be known, and so with no mines: luck has no part in it.

import type { Cell } from '../core/grid.ts';
import { cellsOpenedBy, type Move } from '../core/move.ts';
import type { Position } from '../core/position.ts';
import { explainProof } from '../explain/hint.ts';
import type { Step } from '../explain/step.ts';
import { findHint } from '../solver/find-hint.ts';
import type { SafeHint } from '../solver/hint.ts';
import { findOdds, type Odds } from '../solver/odds.ts';
import { proveSafe } from '../solver/prove-safe.ts';
import { layoutWithMineOn } from './counterexample.ts';
import { bestGuesses } from './guesses.ts';
import { themeOf } from './theme-of.ts';
import { isGuessTheme, type GuessThemeId, type ProofThemeId, type ThemeId } from './themes.ts';

/** Why a cell is safe. */
export interface ThemedProof {
  readonly cell: Cell;
  readonly theme: ProofThemeId;
  readonly steps: readonly Step[];
}

export interface Guess {
  readonly cell: Cell;
  readonly risk: number;
  /** For `best-guess`: the chance to win the game after it, with best play. */
  readonly winProbability?: number;
}

export type Ruling =
  /** The move opens no cell, as with a flag. */
  | { readonly kind: 'nothing' }
  | { readonly kind: 'right'; readonly opened: readonly Cell[]; readonly proof: ThemedProof }
  | {
      readonly kind: 'wrong';
      /** The riskiest of the cells that it opens. */
      readonly cell: Cell;
      readonly risk: number;
      /** The mines of a layout that fits, with one on `cell`. Absent past the solver's budget. */
      readonly mines?: readonly Cell[];
      /** Of the easiest safe cell. */
      readonly proof: ThemedProof;
    }
  /** No cell was safe. */
  | {
      readonly kind: 'guess';
      readonly isRight: boolean;
      readonly chosen: Guess;
      /** Every right answer. */
      readonly best: readonly Guess[];
    };

/**
 * Where a cell is provably safe, a move is right if all that it opens is. Elsewhere it must open
 * just one cell, which answers the guessing theme, or with no such theme is the safest.
 *
 * @throws ImpossiblePosition if no layout fits.
 */
export function judgeMove(position: Position, move: Move, theme?: ThemeId): Ruling {
  const opened = cellsOpenedBy(position, move);
  if (opened.length === 0) return { kind: 'nothing' };
  const odds = findOdds(position);
  const cell = opened.reduce((worst, next) =>
    odds.risks[next]! > odds.risks[worst]! ? next : worst,
  );
  const risk = odds.risks[cell]!;
  if (risk === 0)
    return { kind: 'right', opened, proof: themedProof(proveSafe(position, cell), position) };

  const hint = findHint(position, cell, odds);
  if (hint.kind === 'safe') {
    const mines = odds.exact ? layoutWithMineOn(position, cell) : undefined;
    return { kind: 'wrong', cell, risk, mines, proof: themedProof(hint, position) };
  }
  const asked = theme && isGuessTheme(theme) ? theme : 'safest-cell';
  const { chosen, best } = compareGuesses(position, odds, asked, cell);
  const isRight = opened.length === 1 && best.some((guess) => guess.cell === cell);
  return { kind: 'guess', isRight, chosen, best };
}

function themedProof(hint: SafeHint, position: Position): ThemedProof {
  return { cell: hint.cell, theme: themeOf(hint, position), steps: explainProof(hint, position) };
}

function compareGuesses(
  position: Position,
  odds: Odds,
  theme: GuessThemeId,
  chosen: Cell,
): { chosen: Guess; best: Guess[] } {
  const { best, wins } = bestGuesses(position, odds, theme);
  const guessOf = (cell: Cell): Guess => ({
    cell,
    risk: odds.risks[cell]!,
    winProbability: wins && (wins.get(cell) ?? 0),
  });
  return { chosen: guessOf(chosen), best: best.map(guessOf) };
}
