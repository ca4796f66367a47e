import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { randomGames } from '../../test/games.ts';
import { GameState } from '../core/game-state.ts';
import { isMove } from '../core/record.ts';
import { cheaperWayFrom, departureAt } from './departure.ts';

function finish({ soFar }) {
  const game = new GameState(soFar);
  for (const move of cheaperWayFrom(soFar)) game.apply({ ...move, timeMs: game.timeMs });
  return game;
}

test('the cheaper way wins from before any click of any game', () => {
  fc.assert(
    fc.property(randomGames, fc.nat(), ({ record }, choice) => {
      const places = [...record.log.keys()].filter((index) => isMove(record.log[index]));
      fc.pre(record.layout !== undefined);
      expect(finish(departureAt(record, places[choice % places.length])).outcome).toBe('won');
    }),
    { numRuns: 40 },
  );
});

test('where a guess rule moved mines, it clears the board that the player cleared', () => {
  const forgiven = { kind: 'open', cell: 2, moved: [2, 5] };
  const game = gameOf(layoutOf('..*', '...'), ['open 0,0', forgiven], { guesses: 'fair' });
  for (const index of [0, 1])
    expect(finish(departureAt(game.record, index)).position).toEqual(game.position);
});

test('from the start it clears that board even after an undo', () => {
  const forgiven = { kind: 'open', cell: 2, moved: [2, 5] };
  const moves = ['open 0,0', 'mark 2,1', { kind: 'undo' }, forgiven];
  const game = gameOf(layoutOf('..*', '...'), moves, { guesses: 'fair' });
  expect(finish(departureAt(game.record, 0)).position).toEqual(game.position);
});

test('it sets out only from a click, and counts the clicks that won from there', () => {
  const moves = ['open 0,0', 'mark 2,0', { kind: 'undo' }, 'open 2,1'];
  const { record } = gameOf(layoutOf('..*', '...'), moves);
  const own = [0, 1, 2, 3, 4].map((index) => departureAt(record, index)?.ownClicks);
  expect(own).toEqual([3, 2, undefined, 1, undefined]);
});
