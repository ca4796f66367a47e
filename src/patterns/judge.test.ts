import { expect, test } from 'vitest';
import { around, cellsWhere } from '../../test/brute-force.ts';
import { playedProofs } from '../../test/played-proofs.ts';
import { positionOf } from '../../test/positions.ts';
import { LEVELS } from '../core/board-size.ts';
import { Tile } from '../core/position.ts';
import { dealPuzzle } from './deal.ts';
import { judgeMove } from './judge.ts';

const open = (cell) => ({ kind: 'open', cell });

function expectRefuted(position, cell) {
  const { kind, mines } = judgeMove(position, open(cell));
  expect([kind, new Set(mines).size]).toEqual(['wrong', position.mines]);
  const given = cellsWhere(position, (tile) => tile === Tile.givenMine);
  expect(mines).toEqual(expect.arrayContaining([cell, ...given]));
  const numberAt = (at) => around(position, at).filter((near) => mines.includes(near)).length;
  const misfits = cellsWhere(
    position,
    (tile, at) => tile <= 8 && (mines.includes(at) || numberAt(at) !== tile),
  );
  expect(misfits).toEqual([]);
}

test.each(['1-1', 'hole', 'count-few'])(
  'in a puzzle of %s, each cell is proved or refuted',
  (theme) => {
    const { position, safe } = dealPuzzle({ theme, seed: 'judged' });
    for (const cell of cellsWhere(position, (tile) => tile === Tile.hidden)) {
      if (safe.includes(cell)) expect(judgeMove(position, open(cell)).kind).toBe('right');
      else expectRefuted(position, cell);
    }
  },
);

test('a guess in a whole Expert game is refuted too', () => {
  const [{ position }] = playedProofs(LEVELS.Expert, 'judged');
  expectRefuted(position, position.tiles.indexOf(Tile.hidden));
});

test('a wrong move comes with the proof of a safe cell', () => {
  expect(judgeMove(positionOf(2, '###', '121'), open(0))).toMatchObject({
    kind: 'wrong',
    risk: 1,
    mines: [0, 2],
    proof: { cell: 1, theme: '1-2-1' },
  });
});

test('a chord is right only if all that it opens is safe, whatever the flags', () => {
  const chord = { kind: 'chord', cell: 4 };
  expect(judgeMove(positionOf(2, 'F#F', '121'), chord).kind).toBe('right');
  expect(judgeMove(positionOf(2, 'FF#', '121'), chord)).toMatchObject({ kind: 'wrong', cell: 2 });
});

test('a flag, or a click on a number, is not judged', () => {
  const position = positionOf(2, '###', '121');
  expect(judgeMove(position, { kind: 'mark', cell: 1 }).kind).toBe('nothing');
  expect(judgeMove(position, open(4)).kind).toBe('nothing');
});

test.each(['fifty-fifty', 'safest-cell', 'best-guess'])(
  'only the answers to %s are right',
  (theme) => {
    const { position, answers } = dealPuzzle({ theme, seed: 'judged' });
    const isRight = (tile, cell) =>
      tile === Tile.hidden && judgeMove(position, open(cell), theme).isRight;
    expect(cellsWhere(position, isRight)).toEqual(answers);
  },
);
