// A small neural network that tells glyphs apart by shape. `npm run train:picture` makes its weights.

import { SHAPE, type Glyph } from './appearance.ts';
import { sum } from './pixels.ts';

/** `~` is anything else: a letter, an icon, or pieces of several cells. */
export const GLYPHS = '12345678F*?~';
export const INPUTS = SHAPE * SHAPE + 5;
export const HIDDEN = 128;

/** Each layer has a row of weights for each of its inputs, and a last row of biases. */
export interface Network {
  readonly first: Float32Array;
  readonly second: Float32Array;
}

export function inputsOf({ shape, width, height, motley, offCentre }: Glyph): Float32Array {
  const inputs = new Float32Array(INPUTS);
  inputs.set(shape);
  inputs.set([width, height, Math.min(2, width / height), 2 * motley, 4 * offCentre], shape.length);
  return inputs;
}

/** What the hidden layer holds, and the chance of each of `GLYPHS`. */
export function run(
  network: Network,
  inputs: Float32Array,
): Record<'hidden' | 'chances', Float32Array> {
  const hidden = layer(network.first, inputs, HIDDEN);
  for (let unit = 0; unit < HIDDEN; unit++) if (hidden[unit]! < 0) hidden[unit] = 0;
  const scores = layer(network.second, hidden, GLYPHS.length);
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = sum(odds);
  return { hidden, chances: odds.map((odd) => odd / total) };
}

function layer(weights: Float32Array, inputs: Float32Array, size: number): Float32Array {
  const outputs = weights.slice(inputs.length * size);
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input]!;
    if (value === 0) continue;
    for (let unit = 0, at = input * size; unit < size; unit++)
      outputs[unit]! += value * weights[at++]!;
  }
  return outputs;
}
