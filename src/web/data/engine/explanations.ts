// Proofs are cut into steps in the worker, since on a large board a whole one is too big to send.

import type { Position } from '../../../core/position.ts';
import type { GameRecord } from '../../../core/record.ts';
import { findAdvice, findPlan } from '../../../bot/advice.ts';
import { ADVICE_EFFORT } from '../../../bot/effort.ts';
import type { Step } from '../../../explain/step.ts';
import { positionBefore } from '../../../review/review.ts';
import { proveSafe } from '../../../review/safe-cell.ts';
import { ImpossiblePosition } from '../../../solver/conflict.ts';
import { findHint } from '../../../solver/find-hint.ts';
import type { Hint } from '../../../solver/hint.ts';
import { findOdds, type Odds } from '../../../solver/odds.ts';
import type { Cell } from '../../../core/grid.ts';
import { caption, type Caption } from '../../../explain/caption.ts';
import { adviseGuess, explainWinProbability } from '../../../explain/guess.ts';
import { explainHint, explainProof } from '../../../explain/hint.ts';

export type Analysis =
  | {
      readonly possible: true;
      readonly odds: Odds;
      readonly hint: Hint['kind'];
      readonly steps: Step[];
    }
  | { readonly possible: false; readonly fault: Caption };

interface Turn {
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  readonly guess?: { readonly cell: Cell; readonly steps: readonly Step[] };
}

export function hintSteps(position: Position, near?: Cell): Step[] {
  return explainHint(findAdvice(position, near), position);
}

/** Why a cell was safe before the entry at `index`. */
export function proofBefore(record: GameRecord, index: number, cell: Cell): Step[] {
  const position = positionBefore(record, index);
  return explainProof(proveSafe(position, cell), position);
}

/** If `near` is safe, the proof is of that cell. A guess is left to `planSteps`, which takes longer. */
export function analysisOf(position: Position, near: Cell): Analysis {
  try {
    const odds = findOdds(position);
    const hint =
      odds.risks[near] === 0 ? proveSafe(position, near) : findHint(position, near, odds);
    const steps = hint.kind === 'guess' ? [] : explainAnswer(hint, position);
    return { possible: true, odds, hint: hint.kind, steps };
  } catch (error) {
    if (!(error instanceof ImpossiblePosition)) throw error;
    return { possible: false, fault: explainFault(error) };
  }
}

/** The best guess if one is needed, and the chance to win if it can be known. */
export function planSteps(position: Position): Step[] {
  const { guess, best, winProbability } = findPlan(position, findOdds(position), ADVICE_EFFORT);
  if (guess) return adviseGuess(guess);
  return best === undefined ? [] : explainWinProbability(winProbability);
}

/** What Surefoot plays next: all that is proved, or else a guess and the reason for it. */
export function nextTurn(position: Position): Turn {
  const odds = findOdds(position);
  const cellsAt = (risk: number): Cell[] =>
    [...odds.risks.keys()].filter((cell) => odds.risks[cell] === risk);
  const [safe, mines] = [cellsAt(0), cellsAt(1)];
  const advice = safe.length === 0 ? findAdvice(position, undefined, odds) : undefined;
  if (advice?.kind !== 'guess') return { safe, mines };
  return {
    safe,
    mines,
    guess: { cell: advice.cell, steps: adviseGuess(advice) },
  };
}

/** The cell that a hint would advise, where none is safe. */
export function bestGuess(position: Position): Cell | undefined {
  const advice = findAdvice(position);
  return advice.kind === 'guess' ? advice.cell : undefined;
}

/** The error's own words give rows and columns, where a board can point. */
function explainFault({ cells, reason }: ImpossiblePosition): Caption {
  if (cells.length === 0 && typeof reason !== 'string') return { message: reason, marks: {} };
  return caption('position.conflict', { count: cells.length }, { wrong: cells });
}

/** Unlike a hint, an analysis gives the answer first. */
function explainAnswer(hint: Hint, position: Position): Step[] {
  if (hint.kind !== 'safe') return explainHint(hint, position);
  return [caption('hint.safe', undefined, { safe: [hint.cell] }), ...explainProof(hint, position)];
}
