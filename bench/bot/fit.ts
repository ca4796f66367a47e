// Fits the weights by least squares, to the differences between the guesses of each trial. Whatever
// those share, such as the trouble in a far corner, cancels and so cannot mislead.

import type { Terms } from '../../src/bot/evaluate.ts';
import { sum } from '../engine/measure.ts';
import type { Trial } from './trials.ts';

/** Holds a weight near where it was, unless the trials speak clearly. */
const CAUTION = 0.002;
const SWEEPS = 20_000;

export function fit(trials: readonly Trial[], weights: Terms): Terms {
  const before = Object.values(weights);
  const rows = trials.flatMap((trial) => {
    const level = mean(trial.map(({ chance }) => chance));
    const own = trial.map(({ chance, offset, slopes }) => {
      const inputs = [offset + dot(slopes, before), ...slopes];
      return [chance, ...inputs.map((input) => level * input)];
    });
    const means = own[0]!.map((_, column) => mean(own.map((row) => row[column]!)));
    return own.map((row) => row.map((value, column) => value - means[column]!));
  });
  const [chances = [], ...inputs] = rows[0]!.map((_, column) => rows.map((row) => row[column]!));
  // Ratings overstate the differences in chance by a common factor, which changes no choice.
  const [factor = 1, ...changes] = leastSquares(inputs, chances);
  const fitted = Object.keys(weights).map((name, term) => [
    name,
    Number((before[term]! + changes[term]! / factor).toPrecision(3)),
  ]);
  return Object.fromEntries(fitted) as Terms;
}

/** Solves the normal equations one unknown at a time. The first is free, and the rest are held back. */
function leastSquares(columns: readonly number[][], targets: readonly number[]): number[] {
  const products = columns.map((column) => columns.map((other) => dot(column, other)));
  const pulls = columns.map((column) => dot(column, targets));
  for (let at = 1; at < columns.length; at++) products[at]![at]! *= 1 + CAUTION;
  const solution = columns.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    products.forEach((row, at) => (solution[at]! += (pulls[at]! - dot(row, solution)) / row[at]!));
  }
  return solution;
}

function dot(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((value, at) => value * b[at]!));
}

function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}
