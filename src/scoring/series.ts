// The arithmetic of charts and typical figures.

export interface Histogram {
  readonly from: number;
  readonly binWidth: number;
  readonly counts: number[];
}

/** About `bins` bins, of a round width. There must be at least one value. */
export function histogram(values: readonly number[], bins = 16): Histogram {
  const [least, most] = rangeOf(values);
  const binWidth = roundStep(Math.max((most - least) / bins, 0.1));
  const first = Math.floor(least / binWidth);
  const counts = Array<number>(Math.floor(most / binWidth) - first + 1).fill(0);
  for (const value of values) counts[Math.floor(value / binWidth) - first]!++;
  return { from: first * binWidth, binWidth, counts };
}

/** Two or more round marks for an axis, evenly spaced, that take in all of `values`. */
export function ticksFor(values: readonly number[], leastStep: number): number[] {
  const [least, most] = rangeOf(values);
  const step = roundStep(Math.max((most - least) / 4, leastStep));
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}

/** For each value, the mean of it and those just before it: `span` in all, once there are so many. */
export function runningAverage(values: readonly number[], span: number): number[] {
  let sum = 0;
  return values.map((value, index) => {
    sum += value - (index >= span ? values[index - span]! : 0);
    return sum / Math.min(index + 1, span);
  });
}

export function median(values: readonly (number | undefined)[]): number | undefined {
  const sorted = new Float64Array(values.filter((value) => value !== undefined)).sort();
  const { length } = sorted;
  return length === 0 ? undefined : (sorted[(length - 1) >> 1]! + sorted[length >> 1]!) / 2;
}

/** The least of 1, 2 and 5 times a power of ten that is as large as `wanted`. */
function roundStep(wanted: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(wanted));
  return magnitude * ([1, 2, 5].find((step) => step * magnitude >= wanted) ?? 10);
}

function rangeOf(values: readonly number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}
