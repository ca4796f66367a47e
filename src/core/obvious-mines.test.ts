import { expect, test } from 'vitest';
import { obviousMines } from './obvious-mines.ts';
import { Tile } from './position.ts';

const { hidden: H, flag: F, question: Q } = Tile;
const row = (...tiles) => ({ width: tiles.length, height: 1, mines: 1, tiles });

test('a number with no covered cell to spare gives its mines, but for those flagged', () => {
  expect(obviousMines(row(H, 2, Q))).toEqual([0, 2]);
  expect(obviousMines(row(F, 2, H))).toEqual([2]);
});

test('a flag is no evidence', () => {
  expect(obviousMines(row(F, 1, H))).toEqual([]);
});
