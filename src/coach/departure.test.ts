import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { randomGames } from '../../test/games.ts';
import { GameState } from '../core/game-state.ts';
import { isMove } from '../core/record.ts';
import { cheaperWayFrom, gameBefore } from './departure.ts';

function finish(soFar) {
  const game = new GameState(soFar);
  for (const move of cheaperWayFrom(soFar)) game.apply({ ...move, timeMs: game.timeMs });
  return game;
}

test('the cheaper way wins from before any click of any game', () => {
  fc.assert(
    fc.property(randomGames, fc.nat(), ({ record }, choice) => {
      const places = [...record.log.keys()].filter((index) => isMove(record.log[index]));
      fc.pre(record.layout !== undefined);
      expect(finish(gameBefore(record, places[choice % places.length])).outcome).toBe('won');
    }),
    { numRuns: 40 },
  );
});

test('where a guess rule moved mines, it clears the board that the player cleared', () => {
  const forgiven = { kind: 'open', cell: 2, moved: [2, 5] };
  const game = gameOf(layoutOf('..*', '...'), ['open 0,0', forgiven], { guesses: 'fair' });
  for (const index of [0, 1])
    expect(finish(gameBefore(game.record, index)).position).toEqual(game.position);
});
