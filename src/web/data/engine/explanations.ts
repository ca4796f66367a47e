// Proofs are put into words in the worker, since on a large board one is too big to send.

import type { Position } from '../../../core/position.ts';
import type { GameRecord } from '../../../core/record.ts';
import { findAdvice, findPlan } from '../../../bot/advice.ts';
import { positionBefore } from '../../../review/review.ts';
import { proveSafe } from '../../../review/safe-cell.ts';
import { ImpossiblePosition } from '../../../solver/conflict.ts';
import { findHint } from '../../../solver/find-hint.ts';
import type { Hint } from '../../../solver/hint.ts';
import { findOdds, type Odds } from '../../../solver/odds.ts';
import { Orientation } from '../../board/orientation.ts';
import { cellAt, cellName, type Cell } from '../../../core/grid.ts';
import { spoken } from '../../../explain/caption.ts';
import { explainWinProbability } from '../../../explain/guess.ts';
import { explainHint } from '../../../explain/hint.ts';
import { ENGLISH } from '../../../messages/english.ts';
import type { Message } from '../../../messages/message.ts';
import { worded, type HintStep } from '../../board/overlays/worded.ts';

export type Analysis =
  | {
      readonly possible: true;
      readonly odds: Odds;
      readonly hint: Hint['kind'];
      readonly steps: HintStep[];
    }
  | { readonly possible: false; readonly message: string; readonly cells: readonly Cell[] };

interface Turn {
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  readonly guess?: { readonly cell: Cell; readonly step: HintStep };
}

/** `turned` says how the board is shown, which decides what its rows and columns are. */
export function hintSteps(position: Position, near?: Cell, turned = false): HintStep[] {
  return explain(findAdvice(position, near), position, turned);
}

/** Why a cell was safe before the entry at `index`. */
export function proofBefore(record: GameRecord, index: number, cell: Cell): HintStep[] {
  const position = positionBefore(record, index);
  return explainAtOnce(proveSafe(position, cell), position);
}

/** If `near` is safe, the proof is of that cell. A guess is left to `planSteps`, which takes longer. */
export function analysisOf(position: Position, near: Cell): Analysis {
  try {
    const odds = findOdds(position);
    const hint =
      odds.risks[near] === 0 ? proveSafe(position, near) : findHint(position, near, odds);
    const steps = hint.kind === 'guess' ? [] : explainAtOnce(hint, position);
    return { possible: true, odds, hint: hint.kind, steps };
  } catch (error) {
    if (!(error instanceof ImpossiblePosition)) throw error;
    return { possible: false, message: error.message, cells: error.cells };
  }
}

/** The best guess if one is needed, and the chance to win if it can be known. */
export function planSteps(position: Position): HintStep[] {
  const { guess, best, winProbability } = findPlan(position, findOdds(position), 'deep');
  if (guess) return explain(guess, position);
  return best === undefined
    ? []
    : explainWinProbability(winProbability).map((step) => worded(step, position));
}

/** What Surefoot plays next: all that is proved, or else a guess and the reason for it. */
export function nextTurn(position: Position, turned: boolean): Turn {
  const odds = findOdds(position);
  const cellsAt = (risk: number): Cell[] =>
    [...odds.risks.keys()].filter((cell) => odds.risks[cell] === risk);
  const [safe, mines] = [cellsAt(0), cellsAt(1)];
  const advice = safe.length === 0 ? findAdvice(position, undefined, odds) : undefined;
  if (advice?.kind !== 'guess') return { safe, mines };
  return {
    safe,
    mines,
    guess: { cell: advice.cell, step: explain(advice, position, turned)[1]! },
  };
}

function explain(hint: Hint, position: Position, turned = false): HintStep[] {
  const orientation = new Orientation(position, turned);
  const nameCell = (cell: Cell): Message =>
    cellName(orientation, cellAt(orientation, orientation.pointOf(cell)));
  return explainHint(hint, position).map((step) => ({
    ...worded(step, position),
    text: spoken(step, nameCell, ENGLISH),
  }));
}

/** A proof that is shown whole has no use for the step that says where to look. */
function explainAtOnce(hint: Hint, position: Position): HintStep[] {
  return explain(hint, position).slice(hint.kind === 'safe' ? 1 : 0);
}
