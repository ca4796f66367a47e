import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bruteForceRisks } from '../../test/brute-force.ts';
import { openingLayout, positionOf, scattered, startGame } from '../../test/positions.ts';
import { faultIn } from '../../test/proof-checker.ts';
import { smallPositions } from '../../test/small-positions.ts';
import { LEVELS, parseBoardSize } from '../core/board-size.ts';
import { Tile } from '../core/position.ts';
import { findHint } from './find-hint.ts';
import { findOdds } from './odds.ts';

it.each([
  { board: '6x6x7', games: 1600 },
  { board: '9x9x16', games: 400 },
  { board: '30x16x99', games: 8 },
])('proves every hint of $games games of $board', ({ board, games }) => {
  const rules = new Set();
  for (let game = 0; game < games; game++) {
    const layout = openingLayout(parseBoardSize(board), `hints ${game}`);
    const field = startGame(layout);
    for (let near; !field.result;) {
      const hint = findHint(field.position, near);
      // A lucky player, so that every game reaches its ending.
      near = layout.isMine[hint.cell] ? firstSafeCell(field.position, layout) : hint.cell;
      if (hint.kind === 'safe') {
        const fault = near === hint.cell ? faultIn(hint, field.position) : 'the cell is a mine';
        if (fault) expect.fail(`Game ${game}: ${fault} in ${JSON.stringify(hint)}`);
        rules.add(hint.proof.at(-1).rule);
      }
      field.play({ kind: 'open', cell: near });
    }
  }
  expect([...rules].sort()).toEqual(['chain', 'count', 'pair', 'pattern', 'single']);
});

function firstSafeCell({ tiles }, { isMine }) {
  return tiles.findIndex((tile, cell) => tile === Tile.hidden && !isMine[cell]);
}

it('finds a safe cell just when there is one, a flagged one first, or else the safest', () => {
  const check = (position) => {
    const hint = findHint(position);
    const risks = bruteForceRisks(position);
    const lowest = Math.min(1, ...risks.filter((risk) => risk >= 0));
    expect(hint.kind).toBe(lowest === 0 ? 'safe' : lowest === 1 ? 'solved' : 'guess');
    expect(structuredClone(hint)).toEqual(hint);
    if (hint.kind === 'guess') expect([hint.risk, risks[hint.cell]]).toEqual(twice(lowest));
    if (hint.kind !== 'safe') return;
    const anyWrong = risks.some((risk, cell) => risk === 0 && position.tiles[cell] === Tile.flag);
    expect([hint.wrongFlag, position.tiles[hint.cell] === Tile.flag]).toEqual([anyWrong, anyWrong]);
    expect(faultIn(hint, position)).toBeUndefined();
  };
  const twice = (risk) => [expect.closeTo(risk, 9), expect.closeTo(risk, 9)];
  fc.assert(fc.property(smallPositions, check), { numRuns: 1500 });
});

it('still proves its hints when the odds are estimates', () => {
  for (let game = 0; game < 30; game++) {
    const { position } = scattered({ ...LEVELS.Expert, mines: 170 }, 90, `tangle ${game}`);
    const hint = findHint(position, 0, findOdds(position, 50));
    if (hint.kind === 'safe') expect(faultIn(hint, position)).toBeUndefined();
    else expect(hint.exact).toBe(false);
  }
});

it('prefers the easier deduction, and then the nearer', () => {
  const pairs = positionOf(5, '11######11', '##########', '##########');
  expect([findHint(pairs, 0).cell, findHint(pairs, 9).cell]).toEqual([2, 7]);
  const mixed = positionOf(5, '11######*1', '##########', '##########');
  expect(findHint(mixed, 0)).toMatchObject({ cell: 18, proof: [{ rule: 'single' }] });
});

it('proves a mine before it relies on it, even a flagged one', () => {
  expect(findHint(positionOf(2, '1F1###')).proof).toMatchObject([
    { rule: 'single', numbers: [{ cell: 0 }], mines: [1] },
    { rule: 'single', numbers: [{ cell: 2, need: 0 }], safe: [3] },
  ]);
});

it.each([
  { pattern: '1-2-1', board: [2, '#####', '11211'], mines: [1, 3] },
  { pattern: '1-2-2-1', board: [2, '1#', '2#', '2#', '1#'], mines: [3, 5] },
  { pattern: '1-2-1', board: [4, '#####', '*222*'], mines: [1, 3] },
])('names the $pattern in $board', ({ pattern, board, mines }) => {
  expect(findHint(positionOf(...board), 2).proof).toMatchObject([{ pattern, mines }]);
});

it('has a checker that rejects a broken proof', () => {
  const position = positionOf(2, '1#1###');
  const hint = findHint(position);
  const [mine, safe] = hint.proof;
  const faultWith = (...proof) => faultIn({ ...hint, proof }, position);
  expect(faultWith(mine, safe)).toBeUndefined();
  expect(faultWith(safe)).toBe('deduction 1 misreads a number');
  expect(faultWith(mine)).toBe('the cell is not cleared');
  expect(faultWith({ ...mine, mines: [], safe: [1] })).toBe('deduction 1 does not follow');
  expect(faultWith(mine, { rule: 'count', numbers: [], mines: [], safe: [4] })).toBe(
    'deduction 2 does not follow',
  );
});
