// Fits the network to examples by gradient descent, with Adam's step sizes.

import type { Random } from '../../src/core/random.ts';
import { predict, ramp, type Network } from '../../src/player/network.ts';
import type { Examples } from './examples.ts';

const BATCH = 128;

export function randomNetwork(inputs: number, units: number, random: Random): Network {
  const draw = (scale: number) => (): number => (random(2001) / 1000 - 1) * scale;
  return {
    hidden: Float64Array.from({ length: units * (inputs + 1) }, draw(0.4)),
    output: Float64Array.from({ length: units + 1 }, draw(0.05)),
  };
}

/** Each input's mean and spread. Descent is far quicker on inputs of one scale. */
export interface Scales {
  readonly means: number[];
  readonly spreads: number[];
}

export function scalesOf(examples: Examples): Scales {
  const sums = new Array<number>(examples.inputCount).fill(0);
  const squares = [...sums];
  for (let row = 0; row < examples.count; row++) {
    examples.inputsOf(row).forEach((value, input) => {
      sums[input]! += value;
      squares[input]! += value * value;
    });
  }
  const means = sums.map((sum) => sum / examples.count);
  const spreads = means.map((mean, input) =>
    Math.sqrt(squares[input]! / examples.count - mean ** 2 + 1e-6),
  );
  return { means, spreads };
}

/** The network that does for raw inputs what this one does for scaled ones. */
export function unscaled({ hidden, output }: Network, { means, spreads }: Scales): Network {
  const raw = hidden.slice();
  const width = means.length + 1;
  for (let start = 0; start < raw.length; start += width) {
    means.forEach((mean, input) => {
      raw[start + input]! /= spreads[input]!;
      raw[start + width - 1]! -= raw[start + input]! * mean;
    });
  }
  return { hidden: raw, output: output.slice() };
}

export interface Lesson {
  readonly examples: Examples;
  readonly targets: Float32Array;
  readonly scales: Scales;
  /** How many examples to draw, and the size of the first step. Steps then shrink to nothing. */
  readonly draws: number;
  readonly rate: number;
}

/** Improves a network for scaled inputs, in place. */
export function fit(network: Network, lesson: Lesson, random: Random): void {
  const { examples, targets, scales, draws, rate } = lesson;
  const hidden = new Descent(network.hidden);
  const output = new Descent(network.output);
  const slopes = { hidden: hidden.slopes, output: output.slopes };
  const sums = new Float64Array(network.output.length - 1);
  for (let draw = 1; draw <= draws; draw++) {
    const row = random(examples.count);
    const inputs = examples.inputsOf(row);
    for (let input = 0; input < inputs.length; input++) {
      inputs[input] = (inputs[input]! - scales.means[input]!) / scales.spreads[input]!;
    }
    const estimate = examples.factorOf(row) * predict(network, inputs, sums);
    addSlopes(slopes, network, inputs, sums, estimate - targets[row]!);
    if (draw % BATCH > 0) continue;
    hidden.step(rate * (1 - draw / draws));
    output.step(rate * (1 - draw / draws));
  }
}

function addSlopes(
  slopes: Network,
  { output }: Network,
  inputs: readonly number[],
  sums: Float64Array,
  error: number,
): void {
  const { hidden } = slopes;
  for (let unit = 0, at = 0; unit < sums.length; unit++) {
    const sum = sums[unit]!;
    const level = ramp(sum);
    slopes.output[unit]! += error * level;
    const share = (error * output[unit]! * level) / (2 * level - sum);
    for (let input = 0; input < inputs.length; input++) hidden[at++]! += share * inputs[input]!;
    hidden[at++]! += share;
  }
  slopes.output[sums.length]! += error;
}

class Descent {
  readonly slopes: Float64Array;
  readonly #weights: Float64Array;
  readonly #mean: Float64Array;
  readonly #square: Float64Array;
  #steps = 0;

  constructor(weights: Float64Array) {
    this.#weights = weights;
    this.slopes = new Float64Array(weights.length);
    this.#mean = new Float64Array(weights.length);
    this.#square = new Float64Array(weights.length);
  }

  step(rate: number): void {
    const warmth = Math.sqrt(1 - 0.999 ** ++this.#steps);
    for (let at = 0; at < this.slopes.length; at++) {
      const slope = this.slopes[at]!;
      const mean = (this.#mean[at]! += 0.1 * (slope - this.#mean[at]!));
      const square = (this.#square[at]! += 0.001 * (slope * slope - this.#square[at]!));
      this.#weights[at]! -= (rate * warmth * mean) / (Math.sqrt(square) + 1e-8);
    }
    this.slopes.fill(0);
  }
}
