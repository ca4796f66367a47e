// Weights here are logarithms, since a board has more layouts than a double can count.

import type { Random } from '../core/random.ts';

/** How finely a weighted draw is made. */
const GRAIN = 2 ** 48;

export function logOfSum(logs: readonly number[]): number {
  const peak = logs.reduce((most, log) => Math.max(most, log), -Infinity);
  if (peak === -Infinity) return peak;
  return peak + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - peak), 0));
}

/** Draws an index in proportion to its weight, and so never one whose weight is zero. */
export function drawIndex(logWeights: readonly number[], random: Random): number {
  const logTotal = logOfSum(logWeights);
  let left = random(GRAIN) / GRAIN;
  const drawn = logWeights.findIndex((log) => (left -= Math.exp(log - logTotal)) < 0);
  // Rounding may leave the shares a little short of one.
  return drawn >= 0 ? drawn : logWeights.findLastIndex((log) => log > -Infinity);
}

/** Any `count` of the items, by a Fisher-Yates shuffle that stops there. */
export function drawSome<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const shuffled = [...items];
  for (let index = 0; index < count; index++) {
    const drawn = index + random(shuffled.length - index);
    [shuffled[index], shuffled[drawn]] = [shuffled[drawn]!, shuffled[index]!];
  }
  return shuffled.slice(0, count);
}
