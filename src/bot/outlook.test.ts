import fc from 'fast-check';
import { expect, it } from 'vitest';
import { around, bruteForceRisks } from '../../test/brute-force.ts';
import { positionOf } from '../../test/positions.ts';
import { smallPositions } from '../../test/small-positions.ts';
import { Budget } from '../solver/budget.ts';
import { Status } from '../solver/knowledge.ts';
import { findOdds } from '../solver/odds.ts';
import { outlookOf } from './choose.ts';
import { unavoidableCells } from './coin-tosses.ts';

const outlookFor = (position) => outlookOf(position, findOdds(position));

/** Checks each number that a cell can show against brute force, and then as many moves more. */
function checkSuppositions(position, outlook, pick, moves) {
  const { knowledge } = outlook;
  const closed = outlook.covered.filter(
    (padded) => knowledge.status[padded] !== Status.open && outlook.risks[padded] < 1,
  );
  if (closed.length === 0) return;
  const padded = closed[pick % closed.length];
  const cell = knowledge.cellOf(padded);
  const mines = around(position, cell).filter(
    (near) => outlook.risks[knowledge.toPadded(near)] === 1,
  );
  const unknown = around(position, cell).filter((near) => outlook.zones[knowledge.toPadded(near)]);
  let safety = 0;
  for (let need = 0; need <= unknown.length; need++) {
    const after = { ...position, tiles: position.tiles.with(cell, mines.length + need) };
    const expected = bruteForceRisks(after);
    const next = outlook.suppose(padded, need, new Budget(Infinity));
    expect(next === undefined).toBe(expected === undefined);
    if (!next) continue;
    safety += Math.exp(next.logLayouts - outlook.logLayouts);
    expected.forEach((risk, at) =>
      expect(next.risks[knowledge.toPadded(at)]).toBeCloseTo(risk || 0, 9),
    );
    if (moves > 0) checkSuppositions(after, next, pick, moves - 1);
  }
  expect(safety).toBeCloseTo(1 - outlook.risks[padded], 9);
}

it('gives the exact odds and chance of each supposed position', () => {
  const property = fc.property(smallPositions, fc.nat(), (position, pick) =>
    checkSuppositions(position, outlookFor(position), pick, 1),
  );
  fc.assert(property, { numRuns: 200, seed: 7 });
});

it('counts more layouts than a double holds', () => {
  const position = {
    width: 100,
    height: 100,
    mines: 2000,
    tiles: Array(10_000).fill(9).with(0, 1),
  };
  let expected = Math.log(3);
  for (let mine = 1; mine < 2000; mine++) expected += Math.log((9997 - mine) / mine);
  expect(outlookFor(position).logLayouts).toBeCloseTo(expected, 6);
});

it('finds a sealed pair, and not one that a number may yet tell apart', () => {
  const pairsIn = (position) => {
    const outlook = outlookFor(position);
    return unavoidableCells(outlook).map((padded) => outlook.knowledge.cellOf(padded));
  };
  expect(pairsIn(positionOf(5, '1####', '3####', '**###'))).toEqual([]);
  expect(pairsIn(positionOf(5, '1####', '3####', '***##'))).toEqual([1, 6]);
});

it('finds a sealed block, though it touches other covered cells', () => {
  const tossIn = (...rows) => {
    const outlook = outlookFor(positionOf(16, ...rows));
    return unavoidableCells(outlook)
      .map((padded) => outlook.knowledge.cellOf(padded))
      .sort((a, b) => a - b);
  };
  const block = ['*4***###', '*##7*###', '4##**###'];
  expect(tossIn(...block, '**#*####', '########')).toEqual([9, 10, 17, 18]);
  // Without the mine, the cell at its corner may come to tell the two diagonals apart.
  expect(tossIn(...block, '**######', '########')).toEqual([]);
});
