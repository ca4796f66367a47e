// Whether a loss could have been avoided, told from nothing but the position that it left.

import type { Cell } from '../core/grid.ts';
import { Tile } from '../core/position.ts';
import {
  cellsShowing,
  cutSidesOf,
  isLost,
  isWhole,
  type ShownPosition,
} from '../core/shown-position.ts';
import { caption, type Caption } from '../explain/caption.ts';
import { chancesOf } from '../explain/chance.ts';
import type { MessageId } from '../messages/message.ts';
import { isAsSafe } from '../solver/safest.ts';
import { findShownOdds, type ShownOdds } from '../solver/shown.ts';
import { isUnavoidable } from '../solver/unavoidable.ts';

export type ShownLoss = { readonly exploded?: Cell } & (
  | { readonly verdict: 'avoidable'; readonly reason: 'proved-mine' | 'safe-cell' }
  | {
      readonly verdict: 'bad-luck';
      /** Nothing was safe, or nothing could ever have settled the exploded cell. */
      readonly reason: 'forced-guess' | 'unavoidable';
      readonly risk?: number;
      /** Present if another guess was safer. */
      readonly lowestRisk?: number;
    }
  | { readonly verdict: 'unknown'; readonly reason: 'cut' | 'no-total' | 'tangled' }
);

/**
 * Nothing unless the position shows a loss. The mines on show were covered when the player chose.
 *
 * @throws ImpossiblePosition if no layout fits.
 */
export function judgeShownLoss(shown: ShownPosition, known?: ShownOdds): ShownLoss | undefined {
  if (!isLost(shown)) return undefined;
  const odds = known ?? findShownOdds(shown);
  const opened = cellsShowing(shown, Tile.exploded);
  const exploded = opened.find((cell) => odds.risks[cell] === 1) ?? opened[0];
  const risk = exploded === undefined ? undefined : odds.risks[exploded];
  if (risk === 1) return { exploded, verdict: 'avoidable', reason: 'proved-mine' };

  const lowest = odds.risks.reduce((least, next) => (next < least ? next : least), 1);
  if (lowest === 0) {
    return opened.length > 0 && isWhole(shown) && isUnavoidable(shown, opened, odds)
      ? { exploded, verdict: 'bad-luck', reason: 'unavoidable', risk }
      : { exploded, verdict: 'avoidable', reason: 'safe-cell' };
  }
  if (!isWhole(shown)) {
    const reason = cutSidesOf(shown).length > 0 ? 'cut' : 'no-total';
    return { exploded, verdict: 'unknown', reason };
  }
  if (!odds.exact) return { exploded, verdict: 'unknown', reason: 'tangled' };
  const lowestRisk = risk === undefined || isAsSafe(risk, lowest) ? undefined : lowest;
  return { exploded, verdict: 'bad-luck', reason: 'forced-guess', risk, lowestRisk };
}

const VERDICTS: Record<ShownLoss['reason'], MessageId> = {
  'proved-mine': 'shown.loss.provedMine',
  'safe-cell': 'shown.loss.safeCell',
  'forced-guess': 'shown.loss.forcedGuess',
  unavoidable: 'shown.loss.unavoidable',
  cut: 'shown.loss.cut',
  'no-total': 'shown.loss.noTotal',
  tangled: 'shown.loss.tangled',
};

export function explainShownLoss(loss: ShownLoss): Caption {
  const marks = loss.exploded === undefined ? {} : { move: [loss.exploded] };
  if (loss.verdict !== 'bad-luck' || loss.risk === undefined || loss.lowestRisk === undefined) {
    return caption(VERDICTS[loss.reason], undefined, marks);
  }
  const [risk, lowest] = chancesOf(loss.risk, loss.lowestRisk);
  return caption('shown.loss.riskyGuess', { risk, lowest }, marks);
}
