import { expect, test } from 'vitest';
import { Tile } from '../../core/position.ts';
import { formatMine } from '../../formats/mine.ts';
import { Editor } from './analysis-editor.ts';

const rowsOf = ({ position }) => formatMine(position).trim().split('\n');

test('resizing keeps what fits, and undo brings back the rest', () => {
  const editor = new Editor({ width: 3, height: 1, mines: 1 });
  editor.set([0], 1);
  editor.set([2], Tile.givenMine);
  editor.resize({ width: 2, height: 2, mines: 2 });
  expect(rowsOf(editor)).toEqual(['2x2x2', '1H', 'HH']);
  editor.step(-1);
  expect(rowsOf(editor)).toEqual(['3x1x1', '1HF']);
  editor.set([1], 2);
  expect(editor.canStep(1)).toBe(false);
});

test('a lost game keeps its flags and its mines, but not its question marks', () => {
  const editor = new Editor({ width: 1, height: 1, mines: 0 });
  const tiles = [1, Tile.flag, Tile.mine, Tile.exploded, Tile.wrongFlag];
  editor.replace({ position: { width: 6, height: 1, tiles: [...tiles, Tile.question] } });
  expect([...editor.position.tiles]).toEqual([...tiles, Tile.hidden]);
});

test('confirming a cell ends the doubt about it, and undo brings that back', () => {
  const editor = new Editor({ width: 1, height: 1, mines: 0 });
  editor.replace({ position: { width: 3, height: 1, tiles: [1, 1, 1] }, doubtful: [0, 2] });
  editor.set([0], 1);
  expect(editor.draft.doubtful).toEqual([2]);
  editor.step(-1);
  expect(editor.draft.doubtful).toEqual([0, 2]);
});

test('a crop that is made whole loses a total that it could not hold', () => {
  const editor = new Editor({ width: 3, height: 3, mines: 99, cut: ['top', 'left'] });
  editor.setCut(['top']);
  expect(editor.position.mines).toBe(99);
  editor.setCut([]);
  expect(editor.position.mines).toBeUndefined();
});
