// Counts the paths through a sweep, and from the counts finds each box's risk.
//
// A weight here is zero only if no arrangement exists: weights are only added, multiplied by whole
// numbers, or rescaled in a way that stops short of zero. Proofs rest on that, and not on rounding.

import { ways } from './binomial.ts';
import type { Budget } from './budget.ts';
import { fractions, wholeNumbers, withRoom, type Numbers } from './numbers.ts';
import { minesOn, targetOf, type Sweep } from './sweep.ts';

/** A weight for each number of mines from `least` upward. */
export interface Distribution {
  readonly least: number;
  readonly weights: readonly number[];
}

/** The arrangements of a component by their number of mines, up to a common factor. */
export interface Arrangements extends Distribution {
  readonly sweep: Sweep;
  readonly endings: Endings;
}

/** For each state, the ways to finish the sweep from it, by the mines that they take. */
interface Endings {
  /** The fewest mines that a state's endings take. */
  readonly least: Numbers;
  /** A state's weights run from `end[state + 1]` to `end[state]`, as the last state's come first. */
  readonly end: Numbers;
  weights: Numbers;
  /** The layers whose weights were scaled down. */
  readonly rescaled: number[];
}

const RESCALE_BITS = 200;
const RESCALE_ABOVE = 2 ** RESCALE_BITS;
/** The list starts with room for this many a state. */
const USUAL_WEIGHTS = 2;
const WEIGHTS_PER_STEP = 4;
/** Enough weights to tell from them how many a whole count will take. */
const FAIR_SAMPLE = 200_000;

/** How many numbers the counts of one position may hold at once, which bounds their memory. */
export const MOST_NUMBERS = 12_000_000;

/** Returns nothing if the budget runs out, or if it would hold more than `room` numbers. */
export function countArrangements(
  sweep: Sweep,
  budget: Budget,
  room = MOST_NUMBERS,
): Arrangements | undefined {
  const { boxes, firstState } = sweep;
  const final = firstState[boxes.length]!;
  // Sharing out the risks will take another number beside each weight.
  const mostWeights = (room - sizeOfSweep(sweep)) / 2;
  if (final > mostWeights) return undefined;
  const endings: Endings = {
    least: wholeNumbers(final + 1),
    end: wholeNumbers(final + 2),
    weights: fractions(USUAL_WEIGHTS * final),
    rescaled: [],
  };
  const { least, end } = endings;
  least[final] = end[final + 1] = 0;
  end[final] = endings.weights[0] = 1;

  for (let layer = boxes.length - 1, cells = 0; layer >= 0; layer--) {
    addLayer(sweep, endings, layer);
    const first = firstState[layer]!;
    const start = end[firstState[layer + 1]!]!;
    const stop = end[first]!;
    if (!budget.spend(((stop - start) / WEIGHTS_PER_STEP) | 0)) return undefined;
    // Earlier states have more mines ahead of them, and so more weights than the average so far.
    const foreseen = stop > FAIR_SAMPLE ? (stop * final) / (final - first) : stop;
    if (foreseen > mostWeights) return undefined;
    // Each cell can at most double a weight.
    cells += boxes[layer]!.length;
    if (cells > RESCALE_BITS && exceeds(endings.weights, start, stop)) {
      rescale(endings.weights, start, stop);
      endings.rescaled.push(layer);
    }
  }
  const weights = new Array<number>(end[0]! - end[1]!);
  for (let at = 0; at < weights.length; at++) weights[at] = endings.weights[end[1]! + at]!;
  return { least: least[0]!, weights, sweep, endings };
}

/** Toward `MOST_NUMBERS`. */
export function sizeOfCount({ sweep, endings }: Arrangements): number {
  return sizeOfSweep(sweep) + endings.end[0]!;
}

/** Its edges, and three numbers a state once it is counted. */
function sizeOfSweep({ boxes, firstState, firstEdge }: Sweep): number {
  const states = firstState[boxes.length]!;
  return 3 * states + firstEdge[states]!;
}

/** Counts the endings of a layer's states, from those of the next layer. */
function addLayer(sweep: Sweep, endings: Endings, layer: number): void {
  const { boxes, firstState, firstEdge, edges } = sweep;
  const { least, end } = endings;
  const cells = boxes[layer]!.length;
  const next = firstState[layer + 1]!;
  let to = end[next]!;
  for (let state = next - 1, first = firstState[layer]!; state >= first; state--) {
    const at = firstEdge[state]!;
    if (firstEdge[state + 1] !== at + 1) {
      to = addEndings(sweep, endings, state, cells);
    } else {
      // Most states have one edge, and so just the endings of its target.
      const target = targetOf(edges[at]!);
      const mines = minesOn(edges[at]!);
      const factor = ways(cells, mines);
      const last = end[target]!;
      let from = end[target + 1]!;
      const weights = weightsUpTo(endings, to + last - from);
      while (from < last) weights[to++] = factor * weights[from++]!;
      least[state] = least[target]! + mines;
    }
    end[state] = to;
  }
}

/** Sums a state's endings over all its edges, and returns where its weights end. */
function addEndings(sweep: Sweep, endings: Endings, state: number, cells: number): number {
  const { firstEdge, edges } = sweep;
  const { least, end } = endings;
  const start = end[state + 1]!;
  const first = firstEdge[state]!;
  const next = firstEdge[state + 1]!;
  let fewest = 1 << 29;
  let beyond = 0;
  for (let at = first; at < next; at++) {
    const target = targetOf(edges[at]!);
    const length = end[target]! - end[target + 1]!;
    if (length === 0) continue;
    const mines = minesOn(edges[at]!) + least[target]!;
    fewest = Math.min(fewest, mines);
    beyond = Math.max(beyond, mines + length);
  }
  const stop = start + Math.max(beyond - fewest, 0);
  const weights = weightsUpTo(endings, stop);
  for (let at = start; at < stop; at++) weights[at] = 0;
  least[state] = fewest;

  for (let at = first; at < next; at++) {
    const target = targetOf(edges[at]!);
    const mines = minesOn(edges[at]!);
    const factor = ways(cells, mines);
    let to = start + mines + least[target]! - fewest;
    for (let from = end[target + 1]!, last = end[target]!; from < last; from++) {
      weights[to++]! += factor * weights[from]!;
    }
  }
  return stop;
}

function weightsUpTo(endings: Endings, length: number): Numbers {
  if (length > endings.weights.length) {
    endings.weights = withRoom(endings.weights, length, Float64Array);
  }
  return endings.weights;
}

/** For each weight, the chance of any one of the endings that it counts. All usual counts share it. */
const sharedShares = new Float64Array(1 << 14);

/**
 * The chance of a mine in any one cell of each box: 0 or 1 only where proved. Returns nothing if
 * the weights span more than a double can.
 *
 * @param chances The chance of each of the component's mine counts.
 * @param canOccur Above zero for each count that can occur, even if its chance was rounded away.
 */
export function boxRisks(
  arrangements: Arrangements,
  chances: readonly number[],
  canOccur: readonly number[],
): number[] | undefined {
  const { boxes, firstState, firstEdge, edges } = arrangements.sweep;
  const { least, end, weights, rescaled } = arrangements.endings;
  const size = end[0]!;
  const shares = size <= sharedShares.length ? sharedShares : new Float64Array(size);
  for (let at = 0, start = end[1]!; at < start; at++) shares[at] = 0;
  for (let index = 0, at = end[1]!; at < size; index++, at++) {
    shares[at] = canOccur[index] === 0 ? 0 : chances[index]! / weights[at]! || Number.MIN_VALUE;
  }

  const risks = new Array<number>(boxes.length);
  for (let layer = 0, state = 0, at = 0; layer < boxes.length; layer++) {
    const next = firstState[layer + 1]!;
    if (rescaled.length > 0 && rescaled.includes(layer)) rescale(shares, end[next]!, end[state]!);
    const cells = boxes[layer]!.length;
    let expected = 0;
    let possible = 0;
    for (; state < next; state++) {
      const origin = end[state + 1]! - least[state]!;
      for (const stop = firstEdge[state + 1]!; at < stop; at++) {
        const target = targetOf(edges[at]!);
        const mines = minesOn(edges[at]!);
        const factor = ways(cells, mines);
        let from = origin + mines + least[target]!;
        for (let to = end[target + 1]!, last = end[target]!; to < last; to++, from++) {
          const share = factor * shares[from]!;
          const weight = weights[to]!;
          if (share === 0 || weight === 0) continue;
          shares[to]! += share;
          expected += mines * share * weight;
          possible |= 1 << mines;
        }
      }
    }
    const risk = possible === 1 ? 0 : possible === 1 << cells ? 1 : unproved(expected / cells);
    if (Number.isNaN(risk)) return undefined;
    risks[layer] = risk;
  }
  return risks;
}

/** The logarithm of the factor by which the weights fall short of the true counts. */
export function logScaleOf({ endings }: Arrangements): number {
  return endings.rescaled.length * Math.log(RESCALE_ABOVE);
}

/** The weight of the ways to finish a sweep from a state with exactly this many more mines. */
export function waysToFinish({ endings }: Arrangements, state: number, mines: number): number {
  const { least, end, weights } = endings;
  const at = end[state + 1]! + mines - least[state]!;
  return mines >= least[state]! && at < end[state]! ? weights[at]! : 0;
}

/** Keeps a risk strictly between 0 and 1, so that rounding cannot pass for proof. */
export function unproved(risk: number): number {
  if (risk === Infinity) return NaN;
  return risk <= 0 ? Number.MIN_VALUE : risk >= 1 ? 1 - Number.EPSILON / 2 : risk;
}

function exceeds(weights: Numbers, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    if (weights[at]! > RESCALE_ABOVE) return true;
  }
  return false;
}

function rescale(weights: Numbers, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    if (weights[at]! > 0) weights[at] = Math.max(weights[at]! / RESCALE_ABOVE, Number.MIN_VALUE);
  }
}
