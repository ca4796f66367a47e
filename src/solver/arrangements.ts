// Counts the paths through a sweep, and from the counts finds each box's risk.
//
// A weight here is zero only if no arrangement exists: weights are only added, multiplied by whole
// numbers, or rescaled in a way that stops short of zero. Proofs rest on that, and not on rounding.

import type { Budget } from './budget.ts';
import { wholeNumbers, withRoom, zerosLike, type Numbers } from './numbers.ts';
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

/** `WAYS[n][k]` is the number of ways to put k mines in n cells. */
const WAYS = Array.from({ length: 9 }, (_, cells) => {
  const row = [1];
  for (let mines = 1; mines <= cells; mines++)
    row.push((row.at(-1)! * (cells - mines + 1)) / mines);
  return row;
});

const RESCALE_ABOVE = 2 ** 200;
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
    weights: [1],
    rescaled: [],
  };
  const { least, end } = endings;
  least[final] = end[final + 1] = 0;
  end[final] = 1;

  for (let layer = boxes.length - 1; layer >= 0; layer--) {
    const ways = WAYS[boxes[layer]!.length]!;
    const first = firstState[layer]!;
    const next = firstState[layer + 1]!;
    for (let state = next - 1; state >= first; state--) addEndings(sweep, endings, state, ways);
    const start = end[next]!;
    const stop = end[first]!;
    if (!budget.spend(Math.floor((stop - start) / WEIGHTS_PER_STEP))) return undefined;
    // Earlier states have more mines ahead of them, and so more weights than the average so far.
    const foreseen = stop > FAIR_SAMPLE ? (stop * final) / (final - first) : stop;
    if (foreseen > mostWeights) return undefined;
    if (exceeds(endings.weights, start, stop)) {
      rescale(endings.weights, start, stop);
      endings.rescaled.push(layer);
    }
  }
  const weights = endings.weights.slice(end[1], end[0]);
  return {
    least: least[0]!,
    weights: Array.isArray(weights) ? weights : [...weights],
    sweep,
    endings,
  };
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

function addEndings(sweep: Sweep, endings: Endings, state: number, ways: readonly number[]): void {
  const { firstEdge, edges } = sweep;
  const { least, end } = endings;
  const start = end[state + 1]!;
  let fewest = 1 << 29;
  let beyond = 0;
  for (let at = firstEdge[state]!; at < firstEdge[state + 1]!; at++) {
    const target = targetOf(edges[at]!);
    const length = end[target]! - end[target + 1]!;
    if (length === 0) continue;
    const mines = minesOn(edges[at]!) + least[target]!;
    fewest = Math.min(fewest, mines);
    beyond = Math.max(beyond, mines + length);
  }
  const stop = start + Math.max(beyond - fewest, 0);
  const weights = (endings.weights = withRoom(endings.weights, stop, Float64Array));
  for (let at = start; at < stop; at++) weights[at] = 0;
  least[state] = fewest;
  end[state] = stop;

  for (let at = firstEdge[state]!; at < firstEdge[state + 1]!; at++) {
    const target = targetOf(edges[at]!);
    const mines = minesOn(edges[at]!);
    const factor = ways[mines]!;
    let to = start + mines + least[target]! - fewest;
    for (let from = end[target + 1]!; from < end[target]!; from++) {
      weights[to++]! += factor * weights[from]!;
    }
  }
}

/**
 * The chance of a mine in any one cell of each box: 0 or 1 only where proved, and `NaN` where the
 * weights span more than a double can.
 *
 * @param chances The chance of each of the component's mine counts; zero only for impossible ones.
 */
export function boxRisks(arrangements: Arrangements, chances: readonly number[]): number[] {
  const { boxes, firstState, firstEdge, edges } = arrangements.sweep;
  const { least, end, weights, rescaled } = arrangements.endings;
  // For each weight, the chance of any one of the endings that it counts.
  const shares = zerosLike(weights, end[0]!);
  chances.forEach((chance, index) => {
    const at = end[1]! + index;
    shares[at] = chance > 0 ? Math.max(chance / weights[at]!, Number.MIN_VALUE) : 0;
  });

  const risks: number[] = [];
  for (let layer = 0; layer < boxes.length; layer++) {
    const first = firstState[layer]!;
    const next = firstState[layer + 1]!;
    if (rescaled.includes(layer)) rescale(shares, end[next]!, end[first]!);
    const cells = boxes[layer]!.length;
    let expected = 0;
    let possible = 0;
    for (let state = first; state < next; state++) {
      for (let at = firstEdge[state]!; at < firstEdge[state + 1]!; at++) {
        const target = targetOf(edges[at]!);
        const mines = minesOn(edges[at]!);
        const factor = WAYS[cells]![mines]!;
        let from = end[state + 1]! + mines + least[target]! - least[state]!;
        for (let to = end[target + 1]!; to < end[target]!; to++, from++) {
          const share = factor * shares[from]!;
          if (share === 0 || weights[to] === 0) continue;
          shares[to]! += share;
          expected += mines * share * weights[to]!;
          possible |= 1 << mines;
        }
      }
    }
    risks.push(possible === 1 ? 0 : possible === 1 << cells ? 1 : unproved(expected / cells));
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
  return Math.min(Math.max(risk, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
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
