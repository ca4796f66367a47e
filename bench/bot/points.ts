import { Z_95 } from '../../src/simulation/win-count.ts';
import { mean, sum } from '../engine/measure.ts';

/** The mean of some chances in points, with half the width of its 95% interval. */
export function inPoints(samples: readonly number[]): string {
  const centre = mean(samples);
  const variance = sum(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1);
  const margin = Z_95 * Math.sqrt(variance / samples.length);
  return `${(100 * centre).toFixed(2)} ± ${(100 * margin).toFixed(2)}`;
}
