import { expect, it } from 'vitest';
import { Game, InputError, Tile } from '../index.ts';

const layout = { width: 4, height: 1, mines: 1, mineCells: [[2, 0]] };

it('shows no mine in its position', () => {
  const tiles = new Uint8Array(4).fill(Tile.hidden);
  expect(new Game(layout).position).toEqual({ width: 4, height: 1, mines: 1, tiles });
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
