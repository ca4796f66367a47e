import { expect, test } from 'vitest';
import { dailyStreak } from './streak.ts';

const win = (day) => ({ day, ranked: true, outcome: 'won' });

test('a streak runs over the end of a month and a change of the clocks', () => {
  const games = ['2026-03-27', '2026-03-29', '2026-03-30', '2026-03-31', '2026-04-01'].map(win);
  expect(dailyStreak(games, '2026-04-01')).toBe(4);
});

test('a loss ends it, and a second attempt does not mend it', () => {
  const games = [
    win('2026-12-23'),
    { ...win('2026-12-24'), outcome: 'lost' },
    { ...win('2026-12-24'), ranked: false },
    win('2026-12-25'),
  ];
  expect([dailyStreak(games, '2026-12-24'), dailyStreak(games, '2026-12-25')]).toEqual([0, 1]);
});
