import fc from 'fast-check';
import { expect, it } from 'vitest';
import { gameOf, headerOf, layoutOf } from '../../test/boards.ts';
import { randomGames, stateOf } from '../../test/games.ts';
import { GameState } from './game-state.ts';

const layout = layoutOf('*..*.', '.....', '.....');

it('gives the same game when its log is replayed', () => {
  fc.assert(
    fc.property(randomGames, (game) => {
      expect(stateOf(new GameState(game.record))).toEqual(stateOf(game));
    }),
  );
});

it('returns exactly the cells that each entry changed', () => {
  fc.assert(
    fc.property(randomGames, ({ record }) => {
      const game = new GameState({ ...record, log: [] });
      for (const entry of record.log) {
        const before = Array.from(game.position.tiles);
        const changed = game.apply(entry).toSorted((a, b) => a - b);
        expect(changed).toEqual(
          [...before.keys()].filter((at) => before[at] !== game.position.tiles[at]),
        );
      }
    }),
  );
});

it('logs moves that change nothing, and does not start on them', () => {
  const game = gameOf(layout, ['mark 1,0', 'open 1,0', 'chord 2,2', 'open']);
  expect(game.record.log).toHaveLength(4);
  expect(game.started).toBe(false);
});

it('is ranked unless the layout is known or an aid was used', () => {
  expect(gameOf(layout, ['open 1,0', 'pause', 'resume']).ranked).toBe(true);
  expect(gameOf(layout, [], { origin: 'known' }).ranked).toBe(false);
  expect(gameOf(layout, [{ kind: 'aid', aid: 'link' }]).ranked).toBe(false);
});

it.each([
  [['open 0,0', 'open 1,0'], 'Entry 2 of the log comes after the end of the game.'],
  [['open 1,0', 'abandon', 'open 2,0'], 'Entry 3 of the log comes after the end of the game.'],
  [['open 1,0', 'pause', 'open 2,0'], 'Entry 3 of the log is a move during a pause.'],
  [['open 0,3'], 'Entry 1 of the log is off the board.'],
  [['mark', 'mark', { kind: 'mark', timeMs: 5 }], 'Entry 3 of the log goes back in time.'],
  [[{ kind: 'mark', timeMs: 0.5 }], 'Entry 1 of the log is not timed in whole milliseconds.'],
])('refuses the log %j', (moves, message) => {
  expect(() => gameOf(layout, moves)).toThrow(message);
});

it('refuses a record whose layout is missing or of another size', () => {
  const record = { header: headerOf(layout), log: [{ kind: 'open', cell: 0, timeMs: 0 }] };
  expect(() => new GameState(record)).toThrow('there is no layout');
  expect(() => new GameState({ ...record, layout: layoutOf('*.') })).toThrow('does not match');
});
