import { expect, test } from 'vitest';
import { headerOf, layoutOf } from '../../test/boards.ts';
import { GameState } from './game-state.ts';
import { movesTo } from './moves-to.ts';
import { Tile } from './position.ts';

const layout = layoutOf('.*...');
const position = { ...layout, tiles: [1, Tile.flag, 1, Tile.hidden, Tile.hidden] };
const played = (winRule) =>
  new GameState({
    header: headerOf(layout, { winRule }),
    layout,
    log: movesTo(position, layout, winRule),
  });

test('the moves lead to the position', () => {
  expect([...played('open').position.tiles]).toEqual(position.tiles);
  expect(played('open').log.at(-1).kind).toBe('setup');
});

test('they stop where the flags win the game', () => {
  expect(played('flags').outcome).toBe('won');
});
