import { expect, it } from 'vitest';
import { Game, InputError, Tile } from '../index.ts';

const layout = { width: 4, height: 1, mines: 1, mineCells: [[2, 0]] };

it('plays to a win, and is then locked', () => {
  const game = new Game(layout);
  expect(game.open([0, 0])).toEqual([
    [0, 0],
    [1, 0],
  ]);
  game.mark([2, 0]);
  expect([game.outcome, game.minesLeft]).toEqual(['unfinished', 0]);
  expect(game.chord([1, 0])).toEqual([]);
  game.open([3, 0]);
  expect(game.outcome).toBe('won');
  expect(game.mark([2, 0])).toEqual([]);
});

it('shows no mine in its position', () => {
  const tiles = new Uint8Array(4).fill(Tile.hidden);
  expect(new Game(layout).position).toEqual({ width: 4, height: 1, mines: 1, tiles });
});

it('takes the optional rules', () => {
  const game = new Game(layout, { winRule: 'flags', questionMarks: true });
  game.open([0, 0]);
  game.mark([3, 0]);
  game.mark([3, 0]);
  game.mark([2, 0]);
  expect([game.outcome, game.position.tiles[3]]).toEqual(['won', Tile.question]);
});

it('refuses a cell off the board and a layout that contradicts itself', () => {
  expect(() => new Game(layout).open([4, 0])).toThrow(InputError);
  expect(() => new Game(layout).open([0.5, 0])).toThrow(InputError);
  expect(() => new Game({ ...layout, mines: 2 })).toThrow('has 2 mines but lists 1');
  expect(
    () =>
      new Game({
        ...layout,
        mines: 2,
        mineCells: [
          [2, 0],
          [2, 0],
        ],
      }),
  ).toThrow('listed twice');
});
