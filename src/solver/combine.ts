// Couples the components through the mine total.
//
// Layout counts are far beyond a double, so each mine is given a weight, the tilt, under which the
// expected total is the true one. Every layout has the same number of mines, so the tilt cancels.
// But each part becomes a probability distribution whose peak holds the terms that matter.

import type { Distribution } from './arrangements.ts';
import { logBinomial } from './binomial.ts';
import type { Budget } from './budget.ts';
import { combineFew } from './combine-few.ts';
import type { Combination, Remainder } from './totals.ts';

/** Tails below these are dropped. The second is for a total that falls between the peaks. */
const NEGLIGIBLE = [1e-30, 1e-300];
/** How far above the dropped tails the weight of the true total must lie. */
const HEADROOM = 1e18;
const PRODUCTS_PER_STEP = 64;
const MAX_LOG_TILT = 700;

/** Returns nothing if the budget runs out, or the true total is too unlikely for a double. */
export function combine(
  parts: readonly Distribution[],
  remainder: Remainder,
  budget: Budget,
): Combination | undefined {
  return combineFew(parts, remainder) ?? combineTilted(parts, remainder, budget);
}

export function combineTilted(
  parts: readonly Distribution[],
  remainder: Remainder,
  budget: Budget,
): Combination | undefined {
  const { logTilt, leaves } = balance(parts, remainder);
  for (const negligible of NEGLIGIBLE) {
    const tree = multiplyUp(leaves, negligible, budget);
    if (!tree) return undefined;
    const root = tree.at(-1)!;
    const interior = interiorWeights(remainder, logTilt, root, negligible);
    let total = 0;
    let interiorMines = 0;
    root.weights.forEach((weight, extra) => {
      total += weight * interior[extra]!;
      interiorMines += weight * interior[extra]! * (remainder.mines - root.least - extra);
    });
    if (total < negligible * HEADROOM) continue;
    const outside = passDown(tree, interior);
    return {
      chances: leaves.map(({ weights }, leaf) =>
        weights.map((weight, extra) => (weight * outside[leaf]![extra]!) / total),
      ),
      interiorRisk: interiorMines / total / Math.max(remainder.interior, 1),
      logLayouts: () => Math.log(total) + logDivisor(parts, leaves, remainder, logTilt),
    };
  }
  return undefined;
}

/** The logarithm of all that tilting and scaling have divided a layout's weight by. */
function logDivisor(
  parts: readonly Distribution[],
  leaves: readonly Distribution[],
  { interior, mines }: Remainder,
  logTilt: number,
): number {
  const peak = interiorPeak(interior, logTilt);
  let sum = logBinomial(interior, peak) + (peak - mines) * logTilt;
  parts.forEach(({ least, weights }, index) => {
    const chances = leaves[index]!.weights;
    // Any count would do, but the chance of an unlikely one may have been rounded away.
    const extra = chances.findIndex((chance) => chance * chances.length >= 0.5);
    sum += Math.log(weights[extra]! / chances[extra]!) + (least + extra) * logTilt;
  });
  return sum;
}

/** The chance of each count, when each mine weighs `exp(logTilt)`. */
export function tilted({ least, weights }: Distribution, logTilt: number): Distribution {
  if (weights.length === 1) return { least, weights: [1] };
  const chances: number[] = [];
  let peak = -Infinity;
  for (let extra = 0; extra < weights.length; extra++) {
    chances.push(Math.log(weights[extra]!) + extra * logTilt);
    peak = Math.max(peak, chances[extra]!);
  }
  let sum = 0;
  for (let at = 0; at < chances.length; at++) sum += chances[at] = Math.exp(chances[at]! - peak);
  for (let at = 0; at < chances.length; at++) chances[at]! /= sum;
  return { least, weights: chances };
}

/** Finds a tilt that puts the true total near the peak: by Newton's method, or else by halving. */
function balance(
  parts: readonly Distribution[],
  { interior, mines }: Remainder,
): { logTilt: number; leaves: Distribution[] } {
  const spare = parts.reduce((left, part) => left - part.least, mines);
  const room = parts.reduce((sum, part) => sum + part.weights.length - 1, interior);
  let low = -MAX_LOG_TILT;
  let high = MAX_LOG_TILT;
  let logTilt = Math.log((spare + 0.5) / (room - spare + 0.5));
  for (let attempt = 1; ; attempt++) {
    const leaves = parts.map((part) => tilted(part, logTilt));
    const density = densityAt(logTilt);
    let excess = interior * density - spare;
    let variance = interior * density * (1 - density);
    for (const { weights } of leaves) {
      const mean = moment(weights, 1);
      excess += mean;
      variance += moment(weights, 2) - mean * mean;
    }
    if (excess * excess <= variance + 0.25 || attempt === 60) return { logTilt, leaves };
    if (excess > 0) high = logTilt;
    else low = logTilt;
    const guess = logTilt - excess / variance;
    logTilt = guess > low && guess < high && attempt < 10 ? guess : (low + high) / 2;
  }
}

function densityAt(logTilt: number): number {
  return 1 / (1 + Math.exp(-logTilt));
}

function interiorPeak(interior: number, logTilt: number): number {
  return Math.min(Math.floor((interior + 1) * densityAt(logTilt)), interior);
}

function moment(weights: readonly number[], power: 1 | 2): number {
  let sum = 0;
  for (let at = 1; at < weights.length; at++) sum += weights[at]! * (power === 1 ? at : at * at);
  return sum;
}

/**
 * Multiplies the leaves up a balanced tree, listed leaves first and root last. Node `2i` and node
 * `2i + 1` are the children of the `i`th node after the leaves.
 */
function multiplyUp(
  leaves: readonly Distribution[],
  negligible: number,
  budget: Budget,
): Distribution[] | undefined {
  const tree = leaves.length > 0 ? [...leaves] : [{ least: 0, weights: [1] }];
  for (let child = 0; child + 1 < tree.length; child += 2) {
    const left = tree[child]!;
    const right = tree[child + 1]!;
    const products = left.weights.length * right.weights.length;
    if (!budget.spend(Math.floor(products / PRODUCTS_PER_STEP))) return undefined;
    tree.push(convolve(left, right, negligible));
  }
  return tree;
}

function convolve(left: Distribution, right: Distribution, negligible: number): Distribution {
  const weights: number[] = [];
  let least = left.least + right.least;
  for (let sum = 0; sum < left.weights.length + right.weights.length - 1; sum++) {
    const last = Math.min(sum, left.weights.length - 1);
    let weight = 0;
    for (let at = Math.max(sum - right.weights.length + 1, 0); at <= last; at++) {
      weight += left.weights[at]! * right.weights[sum - at]!;
    }
    if (weights.length === 0 && weight < negligible) least++;
    else weights.push(weight);
  }
  while (weights.at(-1)! < negligible) weights.pop();
  return { least, weights };
}

/** For each node and each of its counts, the weight of everything else. It never divides. */
function passDown(tree: readonly Distribution[], outsideRoot: number[]): number[][] {
  const outside = new Array<number[]>(tree.length);
  outside[tree.length - 1] = outsideRoot;
  const leaves = (tree.length + 1) / 2;
  for (let node = tree.length - 2; node >= 0; node--) {
    const parent = leaves + (node >> 1);
    const { least, weights } = tree[node]!;
    const sibling = tree[node ^ 1]!;
    const above = outside[parent]!;
    const own: number[] = [];
    for (let extra = 0; extra < weights.length; extra++) {
      const shift = least + extra + sibling.least - tree[parent]!.least;
      const end = Math.min(sibling.weights.length, above.length - shift);
      let weight = 0;
      for (let at = Math.max(-shift, 0); at < end; at++) {
        weight += sibling.weights[at]! * above[shift + at]!;
      }
      own.push(weight);
    }
    outside[node] = own;
  }
  return outside;
}

/**
 * For each count of the frontier, the tilted ways for the interior to hold the other mines. These
 * binomials are found as ratios, outward from their peak, which is taken as 1.
 */
function interiorWeights(
  { interior, mines }: Remainder,
  logTilt: number,
  frontier: Distribution,
  negligible: number,
): number[] {
  const tilt = Math.exp(logTilt);
  const peak = interiorPeak(interior, logTilt);
  const most = mines - frontier.least;
  const fewest = most - frontier.weights.length + 1;
  const weights = frontier.weights.map(() => 0);
  for (let held = peak, weight = 1; held <= most && weight > negligible; held++) {
    if (held >= fewest) weights[most - held] = weight;
    weight *= (tilt * (interior - held)) / (held + 1);
  }
  for (let held = peak, weight = 1; held >= fewest && weight > negligible; held--) {
    if (held <= most) weights[most - held] = weight;
    weight *= held / (tilt * (interior - held + 1));
  }
  return weights;
}
