// The positions of many games, packed into rows of numbers.

import { featuresOf } from '../../src/player/features.ts';
import { predict, type Network } from '../../src/player/network.ts';
import { Survey } from '../../src/player/survey.ts';
import type { Moment } from './self-play.ts';

/** What follows the network's inputs in a row. */
const Column = { factor: 0, credit: 1, goesOn: 2, count: 3 } as const;

/** The share of a position's target that comes from the next one's target, and not its estimate. */
const REACH = 0.7;

/** The rows of one game. */
export function rowsOf(moments: Iterable<Moment>): number[][] {
  const rows: number[][] = [];
  let last: Moment | undefined;
  for (const moment of moments) {
    const survey = new Survey(moment.outlook);
    if (survey.interior + survey.frontier === 0) break;
    const inputs = featuresOf(moment.outlook, survey);
    rows.push([...inputs, survey.tossSurvival, moment.credit, moment.goesOn ? 1 : 0]);
    last = moment;
  }
  // A game that went on from its last position was won.
  if (last?.goesOn) rows.at(-1)!.splice(-2, 2, last.credit + 1, 0);
  return rows;
}

export class Examples {
  readonly count: number;
  readonly inputCount: number;
  readonly #width: number;
  readonly #rows: Float32Array;
  readonly #inputs: number[];

  constructor(chunks: readonly Float32Array[], width: number) {
    this.#rows = new Float32Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    let filled = 0;
    for (const chunk of chunks) {
      this.#rows.set(chunk, filled);
      filled += chunk.length;
    }
    this.#width = width;
    this.count = filled / width;
    this.inputCount = width - Column.count;
    this.#inputs = Array.from(this.#rows.subarray(0, this.inputCount));
  }

  /** The array is reused. */
  inputsOf(row: number): number[] {
    const inputs = this.#inputs;
    for (let at = 0; at < inputs.length; at++) inputs[at] = this.#rows[row * this.#width + at]!;
    return inputs;
  }

  /** What the network's output is multiplied by. */
  factorOf(row: number): number {
    return this.#read(row, Column.factor);
  }

  /**
   * What each position proved to be worth. Leaning on a network's estimates of the positions that
   * followed, as TD(λ) does, leaves out the luck of the distant future.
   */
  targets(network?: Network): Float32Array {
    const targets = new Float32Array(this.count);
    let next = 0;
    for (let row = this.count - 1; row >= 0; row--) {
      const target = this.#read(row, Column.credit) + this.#read(row, Column.goesOn) * next;
      const estimate = network ? this.factorOf(row) * predict(network, this.inputsOf(row)) : target;
      targets[row] = target;
      next = REACH * target + (1 - REACH) * estimate;
    }
    return targets;
  }

  #read(row: number, column: number): number {
    return this.#rows[row * this.#width + this.inputCount + column]!;
  }
}
