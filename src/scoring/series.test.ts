import fc from 'fast-check';
import { expect, test } from 'vitest';
import { histogram, runningAverage, ticksFor } from './series.ts';

const seconds = fc.array(
  fc.nat(1e7).map((ms) => ms / 1000),
  { minLength: 1 },
);

test('a histogram counts every value once, in few bins', () => {
  fc.assert(
    fc.property(seconds, (values) => {
      const { counts } = histogram(values);
      expect(counts.reduce((sum, count) => sum + count)).toBe(values.length);
      expect(counts.length).toBeLessThanOrEqual(18);
    }),
    { seed: 1 },
  );
});

test('an axis has round marks around its values, even if they are all alike', () => {
  expect(ticksFor([43, 112, 60], 1)).toEqual([40, 60, 80, 100, 120]);
  expect(ticksFor([7, 7], 1)).toEqual([7, 8]);
});

test('a running average forgets what has left its span', () => {
  expect(runningAverage([2, 4, 12, 2], 2)).toEqual([2, 3, 8, 7]);
});
