import { expect, test } from 'vitest';
import { Tile } from '../core/position.ts';
import { parseBotAnswer } from './bot-answer.ts';

test('an answer may have the byte order mark and the line end of a Windows program', () => {
  const position = { width: 2, height: 1, mines: 0, tiles: [Tile.hidden, Tile.hidden] };
  expect(parseBotAnswer('\uFEFF{"open": [[1, 0]]}\r', position)).toEqual([1]);
});
