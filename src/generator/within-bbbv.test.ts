import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEVELS } from '../core/board-size.ts';
import { possibleDeal } from '../core/deal.ts';
import { groupBy } from '../core/group-by.ts';
import { mineCells } from '../core/layout.ts';
import { surveyLayout } from '../core/survey.ts';
import { gradeLayout } from './playthrough.ts';
import { usualBbbv } from './usual-bbbv.ts';
import { dealWithinBbbv } from './within-bbbv.ts';

const order = (fields) => ({
  size: LEVELS.Expert,
  deal: 'opening',
  start: 93,
  seed: '',
  ...fields,
});

function expectFitting({ size, deal, start, range, grade }, result) {
  const { layout } = result;
  const { bbbv, numbers } = surveyLayout(layout);
  expect(bbbv).toBeGreaterThanOrEqual(range[0]);
  expect(bbbv).toBeLessThanOrEqual(range[1]);
  expect(mineCells(layout)).toHaveLength(size.mines);
  expect(layout.isMine[start]).toBe(0);
  if (possibleDeal(size, deal, start) !== 'safe') expect(numbers[start]).toBe(0);
  expect(result.grade).toBe(deal === 'no-guess' ? gradeLayout(layout, start) : undefined);
  if (deal === 'no-guess') expect(result.grade).toEqual(grade ?? expect.any(String));
}

test.each([
  { range: [150, 190] },
  { range: [80, 80], deal: 'safe' },
  { range: [260, 270] },
  { range: [90, 100], deal: 'no-guess' },
  { range: [240, 250], deal: 'no-guess', grade: 'pairs' },
  { range: [30, 40], deal: 'no-guess', size: { width: 12, height: 12, mines: 45 } },
])('common or rare, %j is dealt, and the same each time', (fields) => {
  const result = dealWithinBbbv(order(fields));
  expectFitting(order(fields), result);
  expect(dealWithinBbbv(order(fields))).toEqual(result);
});

test('whatever is found on a tiny board keeps to its order', () => {
  const orders = fc
    .record({
      width: fc.integer({ min: 1, max: 6 }),
      height: fc.integer({ min: 1, max: 6 }),
      mines: fc.nat(),
      start: fc.nat(),
      deal: fc.constantFrom('safe', 'opening'),
      least: fc.integer({ min: 1, max: 12 }),
    })
    .map(({ width, height, mines, start, deal, least }) => {
      const size = { width, height, mines: mines % (width * height) };
      return order({ size, deal, start: start % (width * height), range: [least, least + 2] });
    });
  fc.assert(
    fc.property(orders, (wanted) => {
      const result = dealWithinBbbv(wanted);
      if (result.found) expectFitting(wanted, result);
    }),
    { numRuns: 40 },
  );
});

test('the layouts of a common range are equally likely', () => {
  // Only a mine in the last cell leaves a single opening.
  const fields = { size: { width: 6, height: 1, mines: 1 }, deal: 'safe', start: 0, range: [2, 2] };
  const dealt = Array.from({ length: 800 }, (_, seed) =>
    dealWithinBbbv(order({ ...fields, seed: `${seed}` })).layout.isMine.indexOf(1),
  );
  const counts = groupBy(dealt, (mine) => mine);
  expect([...counts.keys()].sort()).toEqual([1, 2, 3, 4]);
  for (const { length } of counts.values()) expect(Math.abs(length - 200)).toBeLessThan(45);
});

test.each([
  [{ size: LEVELS.Beginner, start: 40, range: [70, 71] }, 'range'],
  [{ range: [382, 400] }, 'range'],
  [{ size: { width: 5, height: 5, mines: 0 }, start: 0, range: [2, 3] }, 'range'],
  [
    { size: { width: 3, height: 3, mines: 5 }, start: 4, deal: 'no-guess', range: [1, 3] },
    'no-room',
  ],
])('%j is given up', (fields, reason) => {
  expect(dealWithinBbbv(order(fields))).toEqual({ found: false, reason });
});

test('most Expert boards have the usual 3BV', () => {
  const [least, most] = usualBbbv(LEVELS.Expert);
  expect(Math.abs(least - 149)).toBeLessThan(8);
  expect(Math.abs(most - 199)).toBeLessThan(8);
});
