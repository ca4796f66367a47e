import { expect, test } from 'vitest';
import { currentDailyStreak, dailyStreak, longestDailyStreak } from './streak.ts';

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

test('either board keeps it, and winning both counts once', () => {
  const games = [
    win('2026-12-23'),
    win('2026-12-23'),
    { ...win('2026-12-24'), outcome: 'lost' },
    win('2026-12-24'),
  ];
  expect(dailyStreak(games, '2026-12-24')).toBe(2);
});

test('it stands until today’s last attempt has failed, and the longest is remembered', () => {
  const games = ['2026-12-24', '2026-12-25', '2026-12-01', '2026-12-02', '2026-12-03'].map(win);
  expect(currentDailyStreak(games, '2026-12-26', true)).toBe(2);
  expect(currentDailyStreak(games, '2026-12-26', false)).toBe(0);
  expect(currentDailyStreak(games, '2026-12-27', true)).toBe(0);
  expect(longestDailyStreak(games)).toBe(3);
});
