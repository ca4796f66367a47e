// Couples the components through the mine total where they have few counts between them, as in
// nearly all play. Plain products of their weights then fit a double, and need no tilt.

import type { Distribution } from './arrangements.ts';
import { logBinomial } from './binomial.ts';
import type { Combination, Remainder } from './totals.ts';

/**
 * How far apart the frontier's totals may lie. One more mine changes the interior's ways by a
 * factor of about a million at most, so they stay within 10^±200 of each other.
 */
const MOST_SPREAD = 32;
const TOTALS = MOST_SPREAD + 1;

/** Row `i` has the weights of the totals of the first `i` parts that have several counts. */
const before = new Float64Array(TOTALS * TOTALS);
/** For each such total, the weight of all that comes later. */
const later = new Float64Array(TOTALS);

/** Returns nothing if there are too many counts, or their products are beyond a double. */
export function combineFew(
  parts: readonly Distribution[],
  { interior, mines }: Remainder,
): Combination | undefined {
  // From here on, counts are of the mines beyond the least that each part must hold.
  let spare = mines;
  let spread = 0;
  let rows = 0;
  before[0] = 1;
  for (let index = 0; index < parts.length; index++) {
    const { least, weights } = parts[index]!;
    spare -= least;
    if (weights.length === 1) continue;
    if (spread + weights.length > TOTALS || !areWhole(weights)) return undefined;
    multiply(rows++, spread, weights);
    spread += weights.length - 1;
  }

  // The interior's ways are found as ratios, from the most mines that it can be left with.
  const most = Math.min(spare, interior);
  let total = 0;
  let interiorMines = 0;
  for (let extra = 0, ways = 1; extra <= spread; extra++) {
    const held = spare - extra;
    later[extra] = held > most ? 0 : ways;
    if (held > most) continue;
    const weight = ways * before[rows * TOTALS + extra]!;
    total += weight;
    interiorMines += weight * held;
    ways *= Math.max(held, 0) / (interior - held + 1);
  }
  if (!(total > 0 && total + interiorMines < Infinity)) return undefined;

  const chances = new Array<number[]>(parts.length);
  for (let index = parts.length - 1; index >= 0; index--) {
    const { weights } = parts[index]!;
    spread -= weights.length - 1;
    chances[index] = weights.length === 1 ? [1] : takeBack(--rows, spread, weights, total);
  }
  return {
    chances,
    interiorRisk: interiorMines / total / Math.max(interior, 1),
    logLayouts: () => Math.log(total) + logBinomial(interior, most) + logOfFixed(parts),
  };
}

/** Only a count that has been scaled down has fractions, whose products could be rounded away. */
function areWhole(weights: readonly number[]): boolean {
  for (let at = 0; at < weights.length; at++) if (!Number.isInteger(weights[at])) return false;
  return true;
}

/** Writes the row of `before` that follows one whose totals go up to `spread`. */
function multiply(row: number, spread: number, weights: readonly number[]): void {
  const from = row * TOTALS;
  const to = from + TOTALS;
  for (let total = 0; total < spread + weights.length; total++) before[to + total] = 0;
  for (let extra = 0; extra < weights.length; extra++) {
    for (let total = 0; total <= spread; total++) {
      before[to + total + extra]! += weights[extra]! * before[from + total]!;
    }
  }
}

/** The chance of each count of the part that follows a row. It also takes the part into `later`. */
function takeBack(row: number, spread: number, weights: readonly number[], all: number): number[] {
  const chances = new Array<number>(weights.length);
  for (let extra = 0; extra < weights.length; extra++) {
    let others = 0;
    for (let total = 0; total <= spread; total++) {
      others += before[row * TOTALS + total]! * later[total + extra]!;
    }
    chances[extra] = weights[extra] === 0 ? 0 : (weights[extra]! * others) / all;
  }
  for (let total = 0; total <= spread; total++) {
    let weight = 0;
    for (let extra = 0; extra < weights.length; extra++) {
      weight += weights[extra]! * later[total + extra]!;
    }
    later[total] = weight;
  }
  return chances;
}

/** The logarithm of the ways to fill the parts that have one count. */
function logOfFixed(parts: readonly Distribution[]): number {
  let sum = 0;
  for (const { weights } of parts) if (weights.length === 1) sum += Math.log(weights[0]!);
  return sum;
}
