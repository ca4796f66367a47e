import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestsOf, rankBy, recordsOf, standingsOf } from './bests.ts';

const WIN = {
  playerId: 'ann',
  ranked: true,
  outcome: 'won',
  timeMs: 10_000,
  solvedBbbv: 20,
  clicks: 40,
};
const historyOf = (...games) => games.map((game, date) => ({ ...WIN, date, ...game }));
const valuesOf = (bests) =>
  Object.fromEntries(
    Object.entries(bests).map(([feat, { value, game }]) => [feat, [value, game.date]]),
  );

test('each feat goes to the game that first reached it', () => {
  const games = historyOf(
    { timeMs: 8000 },
    { solvedBbbv: 30 },
    { outcome: 'abandoned', timeMs: 1 },
    { clicks: 16 },
    { timeMs: 8000 },
  );
  expect(valuesOf(bestsOf(games))).toEqual({
    time: [8000, 0],
    speed: [3, 1],
    efficiency: [1.25, 3],
    streak: [2, 1],
    hundred: [4, 4],
  });
});

test('practice neither adds to a streak nor ends one, and a lucky first click sets no time', () => {
  const lucky = { oneClick: true, timeMs: 0 };
  const games = historyOf(lucky, { ranked: false, outcome: 'lost' }, { ranked: false }, lucky);
  expect(valuesOf(bestsOf(games))).toEqual({ streak: [2, 3], hundred: [2, 3] });
});

test('the most wins in 100 games running is that of the best window', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 260, size: 'max' }), (results) => {
      const windows = results.map((_, from) => results.slice(from, from + 100).filter(Boolean));
      const games = historyOf(...results.map((won) => ({ outcome: won ? 'won' : 'lost' })));
      expect(bestsOf(games).hundred?.value ?? 0).toBe(
        Math.max(0, ...windows.map(({ length }) => length)),
      );
    }),
    { seed: 1 },
  );
});

test('players rank by each feat, and one player’s loss ends no streak of another', () => {
  const standings = standingsOf(
    historyOf(
      { playerId: 'dee', oneClick: true },
      {},
      { playerId: 'cy', outcome: 'lost' },
      { playerId: 'bo', timeMs: 5000 },
      {},
    ),
  );
  const order = (feat) => rankBy(feat, standings).map(({ playerId }) => playerId);
  expect(order('time')).toEqual(['bo', 'ann', 'dee']);
  expect(order('streak')).toEqual(['ann', 'dee', 'bo']);
  expect(valuesOf(recordsOf(standings))).toMatchObject({ time: [5000, 3], streak: [2, 4] });
});
