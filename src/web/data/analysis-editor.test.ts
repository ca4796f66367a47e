import { expect, test } from 'vitest';
import { Tile } from '../../core/position.ts';
import { formatMine } from '../../formats/mine.ts';
import { Editor } from './analysis-editor.ts';

const rowsOf = ({ position }) => formatMine(position).trim().split('\n');

test('resizing keeps what fits, and undo brings back the rest', () => {
  const editor = new Editor({ width: 3, height: 1, mines: 1 });
  editor.set(0, 1);
  editor.set(2, Tile.givenMine);
  editor.resize({ width: 2, height: 2, mines: 2 });
  expect(rowsOf(editor)).toEqual(['2x2x2', '1H', 'HH']);
  editor.step(-1);
  expect(rowsOf(editor)).toEqual(['3x1x1', '1HF']);
  editor.set(1, 2);
  expect(editor.canStep(1)).toBe(false);
});

test('a lost game brings over neither its flags nor its mines', () => {
  const editor = new Editor({ width: 1, height: 1, mines: 0 });
  const tiles = [1, Tile.flag, Tile.mine, Tile.exploded, Tile.wrongFlag];
  editor.replace({ width: 5, height: 1, mines: 3, tiles });
  expect([...editor.position.tiles]).toEqual([1, ...Array(4).fill(Tile.hidden)]);
});
