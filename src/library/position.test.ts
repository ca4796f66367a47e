import { expect, test } from 'vitest';
import { analyze, Game, GameFile, parsePosition } from '../index.ts';

const game = new Game({ width: 4, height: 1, mines: 1, mineCells: [[2, 0]] });
game.open([0, 0]);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.each([
  ['a game', game.position],
  ['a text', parsePosition('4x1x1\n01HH')],
  ['a file', GameFile.of(game).position],
])('the position of %s survives JSON', (_, position) => {
  expect(throughJson(position)).toEqual({ width: 4, height: 1, mines: 1, tiles: [0, 1, 9, 9] });
  for (const copy of [position, structuredClone(position)]) {
    expect(analyze(throughJson(copy)).probabilities).toEqual([null, null, 1, 0]);
  }
});
