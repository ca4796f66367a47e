// Which mine counts are possible, in exact arithmetic. A set of counts is a bigint with a bit for
// each, because the counts have gaps: a component may hold two mines or four, but never three.

import type { Distribution } from './arrangements.ts';
import type { Budget } from './budget.ts';
import { Contradiction } from './knowledge.ts';

/** The unknown cells that touch no clue, and the mines to share between them and the components. */
export interface Remainder {
  readonly interior: number;
  readonly mines: number;
}

/** How the parts and the interior share the mines. */
export interface Combination {
  /** For each part, the chance of each of its counts. */
  readonly chances: readonly number[][];
  readonly interiorRisk: number;
  /** The logarithm of the number of layouts, if the parts' weights are true counts. */
  readonly logLayouts: () => number;
}

export interface PossibleCounts {
  /** The components' distributions, with zero for each count that the total rules out. */
  readonly parts: readonly Distribution[];
  readonly interiorIsSafe: boolean;
  readonly interiorIsMined: boolean;
}

const BITS_PER_STEP = 256;

/**
 * Returns nothing if the budget runs out.
 *
 * @throws Contradiction if no counts add up to the total.
 */
export function possibleCounts(
  parts: readonly Distribution[],
  { interior, mines }: Remainder,
  budget: Budget,
): PossibleCounts | undefined {
  // From here on, counts are of the mines beyond the least that each part must hold.
  let spare = mines;
  let spread = 0;
  let varying = 0;
  for (const { least, weights } of parts) {
    spare -= least;
    spread += weights.length - 1;
    if (weights.length > 1) varying++;
  }
  if (spare < 0 || spare > spread + interior) throw new Contradiction();
  if (spread <= spare && spare <= interior) {
    // As is usual, the interior can take up the rest whatever the parts hold.
    const interiorIsMined = spread === 0 && spare === interior;
    return { parts, interiorIsSafe: spare === 0, interiorIsMined };
  }
  if (!budget.spend(Math.ceil((varying * spread) / BITS_PER_STEP))) return undefined;

  const sums = runningSums(parts);
  const fewest = BigInt(Math.max(spare - interior, 0));
  const totals = BigInt.asUintN(spare + 1, (sums.at(-1)! >> fewest) << fewest);
  if (totals === 0n) throw new Contradiction();
  return {
    parts: restrict(parts, sums, totals),
    interiorIsSafe: totals === 1n << BigInt(spare),
    interiorIsMined: spare >= interior && totals === 1n << fewest,
  };
}

/** The numbers of mines that the parts can hold between them, in ascending order. */
export function possibleTotals(parts: readonly Distribution[]): number[] {
  const least = parts.reduce((sum, part) => sum + part.least, 0);
  const bits = Array.from(parts.reduce(addCounts, 1n).toString(2)).reverse();
  return bits.flatMap((bit, extra) => (bit === '1' ? [least + extra] : []));
}

/** For each `i`, the counts that the first `i` parts can add up to. */
function runningSums(parts: readonly Distribution[]): bigint[] {
  const sums = [1n];
  for (const part of parts) sums.push(addCounts(sums.at(-1)!, part));
  return sums;
}

function addCounts(sums: bigint, { weights }: Distribution): bigint {
  let result = sums;
  for (let extra = 1; extra < weights.length; extra++) {
    if (weights[extra]! > 0) result |= sums << BigInt(extra);
  }
  return result;
}

/** Works back from the allowed totals, keeping the counts that lead to one of them. */
function restrict(parts: readonly Distribution[], sums: bigint[], totals: bigint): Distribution[] {
  const restricted = [...parts];
  let wanted = totals;
  for (let index = parts.length - 1; index >= 0; index--) {
    const { least, weights } = parts[index]!;
    if (weights.length === 1) continue;
    const leading = weights.map((weight, extra) =>
      weight > 0 ? (wanted >> BigInt(extra)) & sums[index]! : 0n,
    );
    restricted[index] = { least, weights: weights.map((weight, at) => (leading[at] ? weight : 0)) };
    wanted = leading.reduce((union, counts) => union | counts);
  }
  return restricted;
}
