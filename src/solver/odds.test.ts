import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arrangements, bruteForceRisks, givenMines, ruleOf } from '../../test/brute-force.ts';
import { positionOf, scattered } from '../../test/positions.ts';
import { smallPositions } from '../../test/small-positions.ts';
import { LEVELS } from '../core/board-size.ts';
import { neighbours } from '../core/grid.ts';
import { isOpen } from '../core/position.ts';
import { parseMine } from '../formats/mine.ts';
import { ImpossiblePosition } from './conflict.ts';
import { sizeOfCount } from './arrangements.ts';
import { Budget } from './budget.ts';
import { Knowledge } from './knowledge.ts';
import { arrangementsOf } from './weigh.ts';
import { latticeGame } from '../../test/tangles.ts';
import { findOdds } from './odds.ts';

const isProved = (risk) => risk === 0 || risk === 1;
const totalOf = (risks) => risks.reduce((sum, risk) => sum + (risk || 0), 0);

function expectExact({ risks, exact }, expected) {
  const differs = (risk, cell) =>
    isProved(risk) || isProved(risks[cell]) || Number.isNaN(risk)
      ? !Object.is(risk, risks[cell])
      : !(Math.abs(risk - risks[cell]) < 1e-9);
  expect({ exact, wrongAt: expected.findIndex(differs) }).toEqual({ exact: true, wrongAt: -1 });
}

function expectNoFalseProof({ risks }, { isMine }) {
  expect(risks.findIndex((risk, cell) => risk === 1 - isMine[cell])).toBe(-1);
}

function refusalOf(position) {
  try {
    findOdds(position);
  } catch (error) {
    expect(error).toBeInstanceOf(ImpossiblePosition);
    return error;
  }
  throw new Error('The position was accepted.');
}

it('agrees with brute force, whatever the marks say', () => {
  const agrees = (position) => expectExact(findOdds(position), bruteForceRisks(position));
  fc.assert(fc.property(smallPositions, agrees), { numRuns: 1500 });
});

const corpus = process.env.SUREFOOT_CORPUS;
it('agrees with the corpus', ({ skip }) => {
  skip(!corpus, 'SUREFOOT_CORPUS is not set');
  const lines = readFileSync(join(corpus, 'positions.jsonl'), 'utf8').trim().split('\n');
  for (const { id, text, probabilities } of lines.map((line) => JSON.parse(line))) {
    const { risks, exact } = findOdds(parseMine(text));
    // Its twelve digits can round a chance to 0 or 1, so they cannot say what is proved.
    const differs = (chance, cell) =>
      chance === null ? !Number.isNaN(risks[cell]) : !(Math.abs(chance - risks[cell]) < 1e-9);
    const wrongAt = probabilities.findIndex(differs);
    expect({ id, exact, wrongAt }).toEqual({ id, exact: true, wrongAt: -1 });
  }
});

describe('beyond the range of a double', () => {
  it('solves the largest board', () => {
    const { position, layout } = scattered({ width: 1000, height: 1000, mines: 2e5 }, 2e4, 'vast');
    const odds = findOdds(position);
    expect(odds.exact).toBe(true);
    expect(totalOf(odds.risks)).toBeCloseTo(2e5, 4);
    expectNoFalseProof(odds, layout);
  });

  it('counts one component with more than 2^1000 arrangements', () => {
    const [covered, numbers] = ['#'.repeat(999), `${'#4'.repeat(499)}#`];
    const { risks, exact } = findOdds(positionOf(1250, covered, numbers, covered));
    expect(exact).toBe(true);
    expect(totalOf(risks)).toBeCloseTo(1250, 7);
    for (let x = 1; x < 999; x += 2) {
      const block = [0, 999, 1998].flatMap((row) => [...risks.slice(row + x - 1, row + x + 2)]);
      expect(totalOf(block)).toBeCloseTo(4, 9);
      expect(risks[x]).toBeCloseTo(risks[998 - x], 9);
    }
  });

  it('stays exact when the mine count is barely possible', () => {
    const { position } = scattered({ width: 60, height: 60, mines: 750 }, 500, 'extremes');
    const limitNear = (mines) =>
      Number(/(\d+) mines/.exec(refusalOf({ ...position, mines }).message.replaceAll(',', ''))[1]);
    const [least, most] = [limitNear(0), limitNear(3599)];
    for (const mines of [least, least + 1, most - 1, most]) {
      const { risks, exact } = findOdds({ ...position, mines });
      const isUnmet = (tile, cell) =>
        isOpen(tile) &&
        Math.abs(totalOf(neighbours(position, cell).map((at) => risks[at])) - tile) > 1e-9;
      expect([exact, position.tiles.findIndex(isUnmet)]).toEqual([true, -1]);
      expect(totalOf(risks)).toBeCloseTo(mines, 7);
    }
  });

  it('does not round a near certainty into a proof', () => {
    // Either the centre is a mine and three lie in the vast interior, or the four corners are.
    const knot = ['#***#', '*7*7*', '**#**', '*7*7*', '#***#'];
    const rows = Array.from({ length: 1000 }, (_, y) => (knot[y] ?? '').padEnd(1000, '#'));
    const { risks } = findOdds(positionOf(20, ...rows));
    const interior = 1e6 - 25;
    const triples = (interior * (interior - 1) * (interior - 2)) / 6;
    expect(risks[0] * triples).toBeCloseTo(1, 9);
    expect(risks[2002]).toBe(1 - Number.EPSILON / 2);
  });
});

describe('past the budget', () => {
  it('estimates, and calls nothing proved that is not', () => {
    let estimated = 0;
    for (let game = 0; game < 40; game++) {
      const { position } = scattered(LEVELS.Expert, 100, `tangle ${game}`);
      const truth = findOdds(position).risks;
      const { risks, exact } = findOdds(position, 100);
      if (!exact) estimated++;
      expect(risks.findIndex((risk, cell) => isProved(risk) && risk !== truth[cell])).toBe(-1);
      const errors = risks.map((risk, cell) => Math.abs(risk - truth[cell]));
      expect(totalOf(errors) / errors.filter((error) => error >= 0).length).toBeLessThan(0.05);
    }
    expect(estimated).toBeGreaterThan(30);
  });

  it('gives up on a frontier that is tangled in both directions', () => {
    const { position, layout } = scattered({ width: 100, height: 100, mines: 3500 }, 4000, 'web');
    const odds = findOdds(position, 100_000);
    expect(odds.exact).toBe(false);
    expect(Math.abs(totalOf(odds.risks) - 3500)).toBeLessThan(35);
    expectNoFalseProof(odds, layout);
  });
});

describe('an impossible position', () => {
  it('is refused just when brute force finds no layout, citing numbers that do conflict', () => {
    const damaged = fc.tuple(smallPositions, fc.nat(), fc.nat(4), fc.integer({ min: -2, max: 2 }));
    const check = ([sound, place, number, extraMines]) => {
      const tiles = extraMines ? sound.tiles : sound.tiles.with(place % sound.tiles.length, number);
      const position = { ...sound, tiles, mines: Math.max(sound.mines + extraMines, 0) };
      const risks = bruteForceRisks(position);
      if (risks) return expectExact(findOdds(position), risks);

      const rules = refusalOf(position).cells.map((at) =>
        ruleOf(position, at, givenMines(position)),
      );
      const conflict = (some) =>
        arrangements([...new Set(some.flatMap((rule) => rule.covers))], some).next().done;
      expect(conflict(rules)).toBe(rules.length > 0);
      for (const index of rules.keys()) expect(conflict(rules.toSpliced(index, 1))).toBe(false);
    };
    fc.assert(fc.property(damaged, check), { numRuns: 1500 });
  });

  it.each([
    [
      [1, '3#', '11'],
      [0],
      'The 3 at row 1, column 1 is impossible: it touches only 1 covered cell.',
    ],
    [[2, '1*', '*#'], [0], 'The 1 at row 1, column 1 is impossible: it touches 2 given mines.'],
  ])('names a number that fails alone: %j', (board, cells, message) => {
    expect(refusalOf(positionOf(...board))).toMatchObject({ code: 'position', cells, message });
  });

  it('names only the numbers that conflict', () => {
    expect(refusalOf(positionOf(5, '14###1', '######'))).toMatchObject({
      cells: [0, 1],
      message:
        'No arrangement of mines satisfies the 1 at row 1, column 1 and the 4 at row 1, column 2 together.',
    });
  });

  it.each([
    [[1, '#2#'], 'needs at least 2 mines'],
    [[3, '#1##'], 'has room for at most 2 mines'],
  ])('names the mine count: %j', (board, fault) => {
    expect(refusalOf(positionOf(...board))).toMatchObject({
      place: 'mine count',
      cells: [],
      message: `The mine count of ${board[0]} is impossible: the position ${fault}.`,
    });
  });
});

it('refuses to count a component that would hold more numbers than there is room for', () => {
  const knowledge = Knowledge.of(latticeGame(13, 7).position);
  const countIn = (room) =>
    arrangementsOf(knowledge, knowledge.clues(), new Budget(Infinity), room);
  const size = sizeOfCount(countIn(Infinity));
  expect([countIn(size), countIn(2 * size)].map(Boolean)).toEqual([false, true]);
});
