import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { GameState } from './game-state.ts';
import { setupLength, tryAgainFrom } from './setup.ts';

const layout = layoutOf('.*.*.*.*.');
const { record } = gameOf(layout, ['mark 1,0', 'open 2,0', 'open 4,0', 'open 5,0']);

test('trying again makes setup of all that came before', () => {
  const again = tryAgainFrom(record, 3, 2500);
  expect(again.log).toEqual([...record.log.slice(0, 3), { kind: 'setup', timeMs: 2500 }]);
  expect([setupLength(record), setupLength(again)]).toEqual([0, 4]);
  expect(setupLength(tryAgainFrom(again, 4))).toBe(5);
  expect(new GameState(again).ranked).toBe(false);
});

test.each([0, 1])('trying again before the first open keeps the safe start (%i)', (index) => {
  const again = tryAgainFrom(record, index);
  expect([again.header.start, again.log]).toEqual([2, record.log.slice(0, index)]);
});

test('a first cell that was a mine is not offered as a start', () => {
  expect(tryAgainFrom(gameOf(layout, ['open 1,0']).record, 0).header.start).toBeUndefined();
});

test.each([
  [3, 'known', ['mark 1,0', 'open 0,0', 'open 4,0'], 900],
  [0, 'imported', ['mark 1,0', 'open 0,0', 'open 4,0'], 900],
  [0, 'known', ['mark 1,0', 'open 0,0'], 900],
  [0, 'known', ['open 4,0', 'open 0,0'], 900],
  [0, 'known', ['open 0,0', 'mark 1,0', 'open 2,0', 'open 4,0'], 900],
  [0, 'known', ['open 0,0', 'open 4,0'], 0],
])('an unmarked setup has %i entries: %s, %j, then %i ms', (length, origin, moves, timeMs) => {
  const stored = gameOf(layout, moves, { origin, deal: 'unknown' }).record;
  const atOnce = stored.log.map((entry) => ({ ...entry, timeMs: 0 }));
  const log = [...atOnce, { kind: 'open', cell: 8, timeMs }];
  expect(setupLength({ ...stored, log })).toBe(length);
});
