import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dealLayout, InputError } from '../index.ts';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const distance = ([ax, ay], [bx, by]) => Math.max(Math.abs(ax - bx), Math.abs(ay - by));

function checkDeal(size, start, deal, seed) {
  const { width, height, mines } = size;
  const onBoard = ([x, y]) => x >= 0 && x < width && y >= 0 && y < height;
  const attempt = () => dealLayout(size, { start, deal, seed });
  if (!onBoard(start) || mines < 0 || mines >= width * height) {
    expect(attempt).toThrow(InputError);
    return;
  }
  const { mineCells } = attempt();
  const roomy = width * height - mines >= Math.min(width, 3) * Math.min(height, 3);
  const clearance = deal === 'opening' && roomy ? 1 : 0;
  const proper = mineCells.filter((mine) => onBoard(mine) && distance(mine, start) > clearance);
  expect([mineCells.length, new Set(proper.map(String)).size]).toEqual([mines, mines]);
}

it.each(['opening', 'safe'])(
  'deals or refuses every size, count and start up to 5x5: %s',
  (deal) => {
    for (const width of range(0, 5)) {
      for (const height of range(0, 5)) {
        const starts = range(-1, width).flatMap((x) => range(-1, height).map((y) => [x, y]));
        for (const mines of range(-1, width * height)) {
          for (const start of starts) checkDeal({ width, height, mines }, start, deal, `${mines}`);
        }
      }
    }
  },
);

it('deals or refuses larger boards, from any seed', () => {
  const sizes = fc.record({ width: fc.nat(30), height: fc.nat(30), mines: fc.nat(200) });
  const starts = fc.tuple(fc.nat(12), fc.nat(12));
  const seeds = fc.string({ unit: 'binary' });
  fc.assert(fc.property(sizes, starts, fc.constantFrom('opening', 'safe'), seeds, checkDeal));
});

it('deals the largest board', () => {
  expect(dealLayout('1000x1000x999999', { seed: '' }).mineCells.length).toBe(999_999);
});

// The limits are the 99.9th percentile of chi-square with one degree fewer than the layouts.
it.each([
  { board: '3x3x3', deal: 'safe', start: [1, 0], layouts: 56, limit: 93.2 },
  { board: '4x3x2', deal: 'opening', start: [0, 0], layouts: 28, limit: 55.5 },
])('draws each layout of $board equally often', ({ board, deal, start, layouts, limit }) => {
  const expected = 300;
  const counts = new Map();
  for (const seed of range(1, layouts * expected)) {
    const key = String(dealLayout(board, { deal, start, seed: String(seed) }).mineCells);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce(
    (sum, n) => sum + (n - expected) ** 2 / expected,
    0,
  );
  expect(counts.size).toBe(layouts);
  expect(chiSquare).toBeLessThan(limit);
});

it('names a bad deal or seed', () => {
  expect(() => dealLayout('9x9x10', { seed: '', deal: 'easy' })).toThrow('The deal must be');
  expect(() => dealLayout('9x9x10', { seed: 7 })).toThrow('The seed must be text, not 7.');
});
