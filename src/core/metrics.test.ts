import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { randomGames } from '../../test/games.ts';
import { adjacentMines } from './layout.ts';
import { bbbvPerSecond, efficiency, measure } from './metrics.ts';

it('measures a game, wasted clicks included', () => {
  const game = gameOf(layoutOf('*..*.', '.....', '.....'), [
    'open 0,2',
    'open 0,2',
    'chord',
    'open 1,0',
    'open 0,0',
  ]);
  const metrics = measure(game);
  expect(metrics).toEqual({ bbbv: 4, solvedBbbv: 2, clicks: 5, timeMs: 4000 });
  expect([bbbvPerSecond(metrics), efficiency(metrics)]).toEqual([0.5, 0.4]);
});

it('counts an opening as solved only when all its zeros are open', () => {
  expect(measure(gameOf(layoutOf('....*'), ['mark 1,0', 'open 0,0'])).solvedBbbv).toBe(0);
});

it('gives no speed to a game that took no time', () => {
  expect(bbbvPerSecond(measure(gameOf(layoutOf('..*'), ['open 0,0'])))).toBeUndefined();
});

it('counts as 3BV the clicks of a player who opens the zeros first', () => {
  const layouts = randomGames.map((game) => game.record.layout).filter(Boolean);
  fc.assert(
    fc.property(layouts, (layout) => {
      const numbers = adjacentMines(layout);
      const safe = [...numbers.keys()].filter((cell) => !layout.isMine[cell]);
      const game = gameOf(layout);
      for (const cell of safe.sort((a, b) => numbers[a] - numbers[b])) {
        if (game.position.tiles[cell] > 8) game.apply({ kind: 'open', cell, timeMs: 0 });
      }
      const { bbbv, solvedBbbv, clicks } = measure(game);
      expect([bbbv, solvedBbbv]).toEqual([clicks, clicks]);
    }),
  );
});
