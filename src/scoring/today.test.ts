import { expect, test } from 'vitest';
import { bestForEachBbbv } from './ranking.ts';
import { summarizeDay } from './today.ts';

const WIN = { ranked: true, outcome: 'won', bbbv: 20, solvedBbbv: 20, clicks: 40, date: 0 };
const at = (finishedAt, timeMs, fields) => ({ ...WIN, finishedAt, timeMs, ...fields });
const DAY = [100, 200];

test('a day has the games that ended in it, beside those before', () => {
  const games = [
    at(99, 20_000),
    at(100, 3000, { outcome: 'lost' }),
    at(199, 10_000),
    at(200, 1000),
  ];
  expect(summarizeDay(games, DAY)).toMatchObject({
    played: 2,
    won: 1,
    timeMs: 13_000,
    fastest: { finishedAt: 199 },
    isRecord: true,
    statistics: { medianSpeed: 2 },
    before: { medianSpeed: 1 },
  });
  expect(summarizeDay(games, [300, 400])).toBeUndefined();
});

test('a tie, a first win and practice are no record', () => {
  expect(summarizeDay([at(1, 5000), at(150, 5000)], DAY).isRecord).toBe(false);
  expect(summarizeDay([at(150, 5000)], DAY).isRecord).toBe(false);
  expect(summarizeDay([at(1, 5000), at(150, 10, { ranked: false })], DAY).isRecord).toBe(false);
});

test('each 3BV keeps the first of its fastest wins that set a time', () => {
  const games = [
    at(1, 9000),
    at(2, 8000),
    at(3, 8000),
    at(4, 100, { outcome: 'lost' }),
    at(5, 100, { ranked: false }),
    at(6, 0, { bbbv: 1, oneClick: true }),
    at(7, 30_000, { bbbv: 3 }),
  ];
  expect(bestForEachBbbv(games).map(({ finishedAt }) => finishedAt)).toEqual([7, 2]);
});
