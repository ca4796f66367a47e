// Proofs are cut into steps in the worker, since on a large board a whole one is too big to send.

import { findAdvice, findPlan } from '../../../bot/advice.ts';
import { ADVICE_EFFORT } from '../../../bot/effort.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Position } from '../../../core/position.ts';
import type { GameRecord } from '../../../core/record.ts';
import { isWhole, type ShownPosition } from '../../../core/shown-position.ts';
import { caption, type Caption } from '../../../explain/caption.ts';
import { adviseGuess, explainWinProbability } from '../../../explain/guess.ts';
import { explainHint, explainProof } from '../../../explain/hint.ts';
import {
  explainAssumption,
  explainCrop,
  explainFlags,
  type CropHint,
} from '../../../explain/shown.ts';
import type { Step } from '../../../explain/step.ts';
import { nameSteps, type NamedStep } from '../../../patterns/named-steps.ts';
import { positionBefore } from '../../../review/review.ts';
import { explainShownLoss, judgeShownLoss, type ShownLoss } from '../../../review/shown-loss.ts';
import { ImpossiblePosition } from '../../../solver/conflict.ts';
import { findHint } from '../../../solver/find-hint.ts';
import type { Hint } from '../../../solver/hint.ts';
import { findOdds, type Odds } from '../../../solver/odds.ts';
import { proveSafe } from '../../../solver/prove-safe.ts';
import {
  findShownOdds,
  judgeFlags,
  type FlagVerdicts,
  type ShownOdds,
} from '../../../solver/shown.ts';

export type Analysis =
  | {
      readonly possible: true;
      readonly odds: ShownOdds;
      readonly hint: Hint['kind'];
      readonly steps: Step[];
      readonly flags: FlagVerdicts;
      /** Which flags are wrong or unproved, and what was assumed. */
      readonly notes: readonly Caption[];
      /** Present if the position shows a lost game. */
      readonly loss?: ShownLoss & { readonly caption: Caption };
    }
  | { readonly possible: false; readonly fault: Caption };

interface Turn {
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  readonly guess?: { readonly cell: Cell; readonly steps: readonly Step[] };
}

export function hintSteps(position: Position, near?: Cell): NamedStep[] {
  const hint = findAdvice(position, near);
  return nameSteps(explainHint(hint, position), hint, position);
}

/** Why a cell was safe before the entry at `index`. */
export function proofBefore(record: GameRecord, index: number, cell: Cell): NamedStep[] {
  const position = positionBefore(record, index);
  const hint = proveSafe(position, cell);
  return nameSteps(explainProof(hint, position), hint, position);
}

/** If `near` is safe, the proof is of that cell. A guess is left to `planSteps`, which takes longer. */
export function analysisOf(position: ShownPosition, near: Cell): Analysis {
  try {
    const odds = findShownOdds(position);
    const { hint, steps } = answerFor(position, odds, near);
    const flags = judgeFlags(position, odds);
    const loss = judgeShownLoss(position, odds);
    return {
      possible: true,
      odds,
      hint: hint.kind,
      steps: hint.kind === 'guess' ? [] : steps,
      flags,
      notes: [...explainFlags(flags), ...explainAssumption(odds)],
      ...(loss && { loss: { ...loss, caption: explainShownLoss(loss) } }),
    };
  } catch (error) {
    if (!(error instanceof ImpossiblePosition)) throw error;
    return { possible: false, fault: explainFault(error) };
  }
}

/** The best guess if one is needed, and the chance to win if it can be known. */
export function planSteps(position: ShownPosition): Step[] {
  if (!isWhole(position)) {
    const { hint, steps } = explainCrop(position, findShownOdds(position));
    return hint.kind === 'guess' ? steps : [];
  }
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
function answerFor(shown: ShownPosition, odds: Odds, near: Cell): { hint: Hint; steps: Step[] } {
  const wanted = odds.risks[near] === 0 ? onlySafeAt(odds, near) : odds;
  const { hint, steps, withRing }: CropHint = isWhole(shown)
    ? explainWhole(shown, wanted, near)
    : explainCrop(shown, wanted, near);
  if (hint.kind !== 'safe') return { hint, steps };
  const answered = steps.with(0, caption('hint.safe', undefined, { safe: [hint.cell] }));
  if (isWhole(shown)) return { hint, steps: nameSteps(answered, hint, shown) };
  // Without the cells beyond a crop's edge, one shape may pass for another.
  return { hint, steps: nameSteps(answered, withRing!.hint, withRing!.position) };
}

function explainWhole(position: Position, odds: Odds, near: Cell): { hint: Hint; steps: Step[] } {
  const hint = findHint(position, near, odds);
  return { hint, steps: explainHint(hint, position) };
}

/** A hint picks among all the safe cells in the odds, so it is shown only this one. */
function onlySafeAt({ risks, exact }: Odds, cell: Cell): Odds {
  return { risks: risks.map((_, at) => (at === cell ? 0 : NaN)), exact };
}
