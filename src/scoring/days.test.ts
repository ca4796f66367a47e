import { expect, test } from 'vitest';
import { addMonths, isDay, weeksAround } from './days.ts';

test('a month on from the 31st is the next month', () => {
  expect([addMonths('2027-01-31', 1), addMonths('2027-01-31', -1)]).toEqual([
    '2027-02-01',
    '2026-12-01',
  ]);
});

test('weeks begin on the day asked for, and hold the whole month', () => {
  const ends = (weeks) => [weeks.length, weeks[0][0], weeks.at(-1).at(-1)];
  expect(ends(weeksAround('2027-02-10', 1))).toEqual([4, '2027-02-01', '2027-02-28']);
  expect(ends(weeksAround('2027-02-10', 7))).toEqual([5, '2027-01-31', '2027-03-06']);
});

test('only a real date, written in full, is a day', () => {
  const texts = ['2028-02-29', '2027-02-29', '2027-2-3', '2027', 'soon', ''];
  expect(texts.filter(isDay)).toEqual(['2028-02-29']);
});
