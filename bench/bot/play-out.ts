// Measures a guess by playing the game to its end.

import { neighbours, type Cell } from '../../src/core/grid.ts';
import type { Layout } from '../../src/core/layout.ts';
import { chooseGuess, outlookOf } from '../../src/bot/choose.ts';
import { LIMITS } from '../../src/bot/effort.ts';
import type { Terms } from '../../src/bot/evaluate.ts';
import { Lookahead } from '../../src/bot/lookahead.ts';
import type { Outlook } from '../../src/bot/outlook.ts';
import { playWith } from '../../src/simulation/play.ts';
import { Budget } from '../../src/solver/budget.ts';
import { Status, type PaddedCell } from '../../src/solver/knowledge.ts';

/** A position, and the way to it: the first cell, and then each guess. */
export interface Crossroads {
  readonly outlook: Outlook;
  readonly path: readonly Cell[];
}

/** Turns ratings into chances. Any figure would leave the mean right; a typical one cuts the noise. */
export const TYPICAL_CHANCE = 0.5;

/**
 * A sample of the chance to win by a guess, from a layout in which it is safe. The luck of each
 * guess is taken off as far as the ratings show it, and an endgame counts for its exact chance.
 */
export function playOut(
  from: Crossroads,
  padded: PaddedCell,
  layout: Layout,
  weights: Terms,
): number {
  const [start = 0, ...guesses] = [...from.path, from.outlook.knowledge.cellOf(padded)];
  let credit = 0;
  const { won } = playWith(layout, start, (position, odds) => {
    if (guesses.length > 0) return guesses.shift();
    const outlook = outlookOf(position, odds)!;
    const choice = chooseGuess(outlook, LIMITS.fast, weights);
    if (choice.endgame.winProbability !== undefined) {
      credit += choice.endgame.winProbability;
      return undefined;
    }
    const next = choice.padded ?? outlook.safestOf(outlook.covered);
    const { expected, actual } = prospectsOf(outlook, next, layout, weights);
    credit += expected - actual;
    return outlook.knowledge.cellOf(next);
  });
  const { expected, actual } = prospectsOf(from.outlook, padded, layout, weights);
  return expected + (1 - from.outlook.risks[padded]!) * (credit + Number(won) - actual);
}

/** The estimated chance to win before a guess, and after what it shows in this layout. */
function prospectsOf(
  outlook: Outlook,
  padded: PaddedCell,
  layout: Layout,
  weights: Terms,
): { expected: number; actual: number } {
  const { knowledge } = outlook;
  const budget = new Budget(Infinity);
  const lookahead = new Lookahead(outlook, budget, weights);
  const expected = TYPICAL_CHANCE * lookahead.rate(padded, { moves: 1, rarest: 0 }).worth;
  const cell = knowledge.cellOf(padded);
  if (layout.isMine[cell]) return { expected, actual: 0 };
  const need = neighbours(layout, cell).filter(
    (near) => layout.isMine[near] && knowledge.status[knowledge.toPadded(near)] === Status.unknown,
  ).length;
  const after = outlook.suppose(padded, need, budget)!;
  return { expected, actual: TYPICAL_CHANCE * lookahead.worthOf(after, { moves: 0, rarest: 0 }) };
}
