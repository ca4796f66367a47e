import { expect, test } from 'vitest';
import { isWithinReach } from './echoes.ts';

test.each([
  ['finger', 400, 30, true],
  ['finger', 600, 0, false],
  ['finger', 100, 60, false],
  ['mouse', 200, 6, true],
  ['mouse', 100, 20, false],
  ['mouse', 400, 0, false],
  ['counted', 800, 3, true],
])('%s, %i ms later and %i pixels away: %s', (by, at, x, expected) => {
  const first = { point: { x: 0, y: 0 }, at: 0 };
  expect(isWithinReach(first, { point: { x, y: 0 }, at }, by)).toBe(expected);
});
