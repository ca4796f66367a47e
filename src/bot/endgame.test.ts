import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bruteForceWins, cellsWhere } from '../../test/brute-force.ts';
import { positionOf } from '../../test/positions.ts';
import { smallPositions } from '../../test/small-positions.ts';
import { pointOf } from '../core/grid.ts';
import { Tile } from '../core/position.ts';
import { parseMine } from '../formats/mine.ts';
import { findOdds } from '../solver/odds.ts';
import { findPlan } from './advice.ts';
import { weighGuess } from './weigh-guess.ts';

const planOf = (position, effort = 'deep') => findPlan(position, findOdds(position), effort);
const coveredCells = (position) =>
  cellsWhere(position, (tile) => tile > 8 && tile !== Tile.givenMine);

it('agrees with an unpruned search on the chance to win, after any move', () => {
  const tiny = smallPositions.filter((position) => coveredCells(position).length <= 11);
  const agrees = (position) => {
    const { layouts, wins, winsAfter } = bruteForceWins(position);
    const { best, winProbability } = planOf(position);
    expect(winProbability).toBeCloseTo(wins / layouts, 12);
    if (best === undefined) return;
    expect(winsAfter(best)).toBe(wins);
    for (const cell of coveredCells(position)) {
      const { isAsGood, chances } = weighGuess(position, cell);
      expect(chances.guess).toBeCloseTo(winsAfter(cell) / layouts, 12);
      expect(isAsGood).toBe(winsAfter(cell) === wins);
    }
  };
  fc.assert(fc.property(tiny, agrees), { numRuns: 600, seed: 7 });
});

it.each([
  [3, 3, 2],
  [3, 3, 4],
  [4, 3, 3],
  [5, 2, 3],
])('agrees with it on an untouched %ix%ix%i board', (width, height, mines) => {
  const position = { width, height, mines, tiles: Array(width * height).fill(Tile.hidden) };
  const { layouts, wins, winsAfter } = bruteForceWins(position);
  const { best, winProbability } = planOf(position);
  expect([winProbability, winsAfter(best)]).toEqual([wins / layouts, wins]);
});

it('multiplies sealed regions, however many layouts they make together', () => {
  const position = positionOf(80, '#1#*'.repeat(40));
  expect(planOf(position, 'fast').winProbability).toBe(0.5 ** 40);
});

it('gives no chance to win where it cannot search every layout', () => {
  const position = positionOf(10, '1########', ...Array(8).fill('#########'));
  expect(planOf(position, 'default').winProbability).toBeUndefined();
});

const corpus = process.env.SUREFOOT_CORPUS;
it('matches the corpus', ({ skip }) => {
  skip(!corpus, 'SUREFOOT_CORPUS is not set');
  const lines = readFileSync(join(corpus, 'endgames.jsonl'), 'utf8').trim().split('\n');
  for (const { id, text, winProbability, bestMoves } of lines.map((line) => JSON.parse(line))) {
    const position = parseMine(text);
    const plan = planOf(position);
    expect(plan.winProbability, id).toBeCloseTo(winProbability, 12);
    expect(bestMoves, id).toContainEqual(pointOf(position, plan.best));
  }
});
