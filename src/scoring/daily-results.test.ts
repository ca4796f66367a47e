import { expect, test } from 'vitest';
import { dailyResults } from './daily-results.ts';

const gameOn = (day, origin, size, outcome) => ({
  day,
  category: `${origin} ${size} no-guess open`,
  ranked: origin === 'daily',
  outcome,
});

test('a board’s result is its attempt, which no practice replaces', () => {
  const lost = gameOn('2027-03-01', 'daily', '16x16x45', 'lost');
  const won = gameOn('2027-03-01', 'daily', '9x9x14', 'won');
  const practice = gameOn('2027-03-01', 'known', '16x16x45', 'won');
  expect([...dailyResults([lost, won, practice])]).toEqual([
    ['2027-03-01', { large: lost, small: won }],
  ]);
});

test('a day that was missed shows a practice win, but no practice loss', () => {
  const won = gameOn('2027-03-01', 'known', '9x9x14', 'won');
  const lost = gameOn('2027-03-02', 'known', '9x9x14', 'lost');
  expect([...dailyResults([won, lost, { ...won, day: null }])]).toEqual([
    ['2027-03-01', { small: won }],
  ]);
});
