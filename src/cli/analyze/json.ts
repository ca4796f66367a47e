import type { Plan } from '../../bot/advice.ts';
import { pointOf, type Cell, type Point } from '../../core/grid.ts';
import { cutSidesOf, isWhole, type ShownPosition } from '../../core/shown-position.ts';
import { explainCrop } from '../../explain/shown.ts';
import { plainProof, type Deduction } from '../../library/hint.ts';
import { judgeShownLoss } from '../../review/shown-loss.ts';
import { findHint } from '../../solver/find-hint.ts';
import { judgeFlags, type ShownOdds } from '../../solver/shown.ts';
import type { Shown } from './shown.ts';

export function asJson(shown: Shown, odds: ShownOdds, plan: Plan): string {
  const { width, height, mines = null } = shown.position;
  const probabilities = Array.from(odds.risks, (risk) => (Number.isNaN(risk) ? null : risk));
  const { exact } = odds;
  return JSON.stringify({
    width,
    height,
    mines,
    exact,
    probabilities,
    ...findings(shown, odds, plan),
  });
}

/** The keys that follow the odds. */
export function findings(
  { position, legend, doubtful }: Shown,
  odds: ShownOdds,
  { best, winProbability }: Plan,
): object {
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => pointOf(position, cell));
  const { wrong, unproved } = judgeFlags(position, odds);
  const loss = judgeShownLoss(position, odds);
  return {
    best: best === undefined ? null : pointOf(position, best),
    proof: best === undefined ? undefined : proofOf(best, position, odds),
    winProbability,
    ...(odds.assumed && { assumed: odds.assumed, cut: cutSidesOf(position) }),
    legend,
    doubtful: doubtful && points(doubtful),
    ...(wrong.length > 0 && { wrongFlags: points(wrong) }),
    ...(unproved.length > 0 && { unprovedFlags: points(unproved) }),
    loss: loss && { verdict: loss.verdict, reason: loss.reason },
  };
}

/** Nothing for a guess. */
function proofOf(cell: Cell, position: ShownPosition, odds: ShownOdds): Deduction[] | undefined {
  if (odds.risks[cell] !== 0) return undefined;
  // A hint picks among all the safe cells in the odds, so it is shown only this one.
  const risks = new Float64Array(odds.risks.length).fill(NaN);
  risks[cell] = 0;
  const only = { risks, exact: odds.exact };
  const hint = isWhole(position)
    ? findHint(position, cell, only)
    : explainCrop(position, only, cell).hint;
  return hint.kind === 'safe' ? plainProof(hint.proof, position) : undefined;
}
