// The best move for people: with the chance to win, and the reason when it is not the safest.

import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { Budget } from '../solver/budget.ts';
import { findHint } from '../solver/find-hint.ts';
import type { GuessHint, GuessReason, Hint } from '../solver/hint.ts';
import type { PaddedCell } from '../solver/knowledge.ts';
import { findOdds, type Odds } from '../solver/odds.ts';
import { isAsSafe, safestCell } from '../solver/safest.ts';
import { chooseGuess, OUTLOOK_STEPS, outlookOf, type Choice } from './choose.ts';
import { ADVICE_EFFORT, LIMITS, type Effort, type Limits } from './effort.ts';
import { isAsLikely, solveEndgame, winProbabilityAfter } from './endgame.ts';
import { Features } from './features.ts';
import { outcomesOf } from './lookahead.ts';
import { unlessTooHard, type Outlook } from './outlook.ts';

export interface Plan {
  /** A cell proved safe, or else the best guess. Missing if only mines are left. */
  readonly best?: Cell;
  /** The chance to win the whole game with best play, where that is known exactly. */
  readonly winProbability?: number;
  /** Present when no cell is proved safe. */
  readonly guess?: GuessHint;
}

/** A smaller lead would not show once both chances are rounded. */
const CLEAR_LEAD = 0.02;

/**
 * Like `findHint`, but a guess is the best one and not merely the safest.
 *
 * @throws ImpossiblePosition if no layout fits.
 */
export function findAdvice(
  position: Position,
  near?: Cell,
  odds = findOdds(position),
  effort: Effort = ADVICE_EFFORT,
): Hint {
  const hint = findHint(position, near, odds);
  return hint.kind === 'guess' ? bestGuess(position, odds, hint.cell, LIMITS[effort]) : hint;
}

export function findPlan(position: Position, odds: Odds, effort: Effort): Plan {
  const safest = safestCell(position, odds);
  if (safest === undefined) return odds.exact ? { winProbability: 1 } : {};
  if (odds.risks[safest]! > 0) {
    const guess = bestGuess(position, odds, safest, LIMITS[effort]);
    return { best: guess.cell, winProbability: guess.winProbability, guess };
  }
  const outlook = outlookOf(position, odds);
  const endgame = outlook && solveEndgame(outlook, LIMITS[effort]);
  return { best: safest, winProbability: endgame?.winProbability };
}

function bestGuess(position: Position, odds: Odds, safest: Cell, limits: Limits): GuessHint {
  const outlook = outlookOf(position, odds);
  return outlook
    ? hintFor(outlook, chooseGuess(outlook, limits), odds, safest)
    : plainHint(odds, safest);
}

function plainHint({ risks, exact }: Odds, cell: Cell): GuessHint {
  const safest = { cell, risk: risks[cell]! };
  return { kind: 'guess', ...safest, exact, safest };
}

/** A guess that has been chosen, with the reason if it passes over the safest cell. */
export function hintFor(outlook: Outlook, choice: Choice, odds: Odds, safest: Cell): GuessHint {
  const plain = plainHint(odds, safest);
  if (choice.padded === undefined) return plain;
  const { knowledge } = outlook;
  const cell = knowledge.cellOf(choice.padded);
  const best = { cell, risk: odds.risks[cell]! };
  const hint = { ...plain, ...best, winProbability: choice.endgame.winProbability };
  if (isAsSafe(best.risk, plain.risk)) return { ...hint, safest: best };
  return { ...hint, reason: reasonFor(outlook, choice, choice.padded, knowledge.toPadded(safest)) };
}

function reasonFor(
  outlook: Outlook,
  { endgame, ratings }: Choice,
  best: PaddedCell,
  safest: PaddedCell,
): GuessReason {
  const { winProbability, solutions } = endgame;
  if (winProbability !== undefined) {
    const safestWinProbability = winProbabilityAfter(endgame, safest);
    if (safestWinProbability !== undefined && !isAsLikely(safestWinProbability, winProbability)) {
      return { kind: 'endgame', safestWinProbability };
    }
  }
  const isRival = solutions.some(
    ({ paddedCells }) => paddedCells.includes(best) && paddedCells.includes(safest),
  );
  if (ratings.length === 0 && !isRival) return { kind: 'unavoidable' };

  const own = progressOf(outlook, best);
  const rival = progressOf(outlook, safest);
  if (!own || !rival) return { kind: 'prospects' };
  if (rival.numbers === 1) return { kind: 'safest-is-dead' };
  if (own.chance < rival.chance + CLEAR_LEAD) return { kind: 'prospects' };
  return { kind: 'progress', chance: own.chance, safestChance: rival.chance };
}

/** How many numbers a cell may show, and the chance that it is safe and leaves a useful safe move. */
function progressOf(
  outlook: Outlook,
  padded: PaddedCell,
): { numbers: number; chance: number } | undefined {
  return unlessTooHard(() => {
    const progress = { numbers: 0, chance: 0 };
    for (const { next, chance } of outcomesOf(outlook, padded, new Budget(OUTLOOK_STEPS))) {
      const { safe, isSolved } = new Features(next);
      progress.numbers++;
      if (safe > 0 || isSolved) progress.chance += chance;
    }
    return progress;
  });
}
