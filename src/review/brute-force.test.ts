// Reviews of small games against a list of every layout that fits what the player saw.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangements, around, cellsWhere, ruleOf } from '../../test/brute-force.ts';
import { carelessGame } from '../../test/careless-player.ts';
import { randomGames } from '../../test/games.ts';
import { cellsOpenedBy } from '../core/move.ts';
import { explainHint } from '../explain/hint.ts';
import { positionBefore, reviewGame } from './review.ts';
import { proveSafe } from '../solver/prove-safe.ts';

const MOST_COVERED = 16;
const coveredIn = (position) => cellsWhere(position, (tile) => tile > 8);

const carelessGames = fc
  .record({
    size: fc.constantFrom({ width: 5, height: 5, mines: 5 }, { width: 7, height: 3, mines: 5 }),
    seed: fc.string(),
    slips: fc.constantFrom(0, 300, 900),
  })
  .map(({ size, seed, slips }) => carelessGame(size, seed, { slips }));

function layoutsOf(position) {
  const covered = coveredIn(position);
  const rules = cellsWhere(position, (tile) => tile <= 8).map((at) =>
    ruleOf(position, at, new Map()),
  );
  rules.push({ covers: covered, need: position.mines });
  return Array.from(arrangements(covered, rules), (mines) => new Set(mines));
}

/** Guesses on a board that stays covered are too large to check here, and slow to weigh. */
function opensUp(record) {
  const first = record.log.findIndex(({ kind, cell }) => kind === 'open' && cell !== undefined);
  return coveredIn(positionBefore(record, first + 1)).length <= MOST_COVERED + 4;
}

/** Checks each move but the first, and returns those that it checked. */
function checkMoves(records, check) {
  const checked = [];
  const checkGame = (record) => {
    for (const move of reviewGame(record).moves.slice(1)) {
      const position = positionBefore(record, move.index);
      if (coveredIn(position).length > MOST_COVERED) continue;
      check(move, position, layoutsOf(position));
      checked.push(move);
    }
  };
  fc.assert(fc.property(records, checkGame), { numRuns: 1000 });
  return checked;
}

function checkVerdict(move, position, layouts) {
  const riskOf = (cells) =>
    layouts.filter((mines) => cells.some((cell) => mines.has(cell))).length / layouts.length;
  const risk = riskOf(cellsOpenedBy(position, move));
  const lowest = Math.min(...coveredIn(position).map((cell) => riskOf([cell])));
  const guess = lowest === 0 ? 'needless-guess' : 'forced-guess';
  expect(move).toMatchObject({
    verdict: risk === 0 ? 'safe' : risk === 1 ? 'blunder' : guess,
    risk: expect.closeTo(risk, 12),
    best: { risk: expect.closeTo(lowest, 12) },
  });
  expect(riskOf([move.best.cell])).toBeCloseTo(lowest, 12);
  expect(move.missed !== undefined).toBe(move.mistake && lowest === 0);
  if (!move.missed) return;
  const hint = proveSafe(position, move.missed.cell);
  expect(hint.proof.at(-1).safe).toContain(move.missed.cell);
  expect(explainHint(hint, position)).not.toHaveLength(0);
}

test('every verdict and risk is right, for chords too', () => {
  const chords = checkMoves(carelessGames, checkVerdict).filter(({ kind }) => kind === 'chord');
  expect(new Set(chords.map(({ verdict }) => verdict)).size).toBe(4);
  expect(chords.filter(({ risk }) => risk > 0 && risk < 1).length).toBeGreaterThan(50);
});

test('and so they are amid undos, pauses, question marks and wasted clicks', () => {
  const records = randomGames.map((game) => game.record).filter(opensUp);
  expect(checkMoves(records, checkVerdict).some(({ undone }) => undone)).toBe(true);
});

/** The layouts that still fit once every cell that can be proved safe has been opened. */
function afterSafePlay(position, layouts, truth) {
  const numberIn = (mines, cell) => around(position, cell).filter((near) => mines.has(near)).length;
  const safe = coveredIn(position).filter((cell) => layouts.every((mines) => !mines.has(cell)));
  const fitting = layouts.filter((mines) =>
    safe.every((cell) => numberIn(mines, cell) === numberIn(truth, cell)),
  );
  return fitting.length < layouts.length ? afterSafePlay(position, fitting, truth) : layouts;
}

test('wherever the mines are, safe play leaves the odds of an unavoidable guess as they were', () => {
  const checked = checkMoves(carelessGames, (move, position, layouts) => {
    if (!move.unavoidable) return;
    const opened = cellsOpenedBy(position, move);
    for (const truth of layouts.slice(0, 20)) {
      const left = afterSafePlay(position, layouts, truth);
      const losing = left.filter((mines) => opened.some((cell) => mines.has(cell)));
      expect(losing.length / left.length).toBeCloseTo(move.risk, 12);
    }
  });
  const sound = checked.filter(({ unavoidable }) => unavoidable);
  expect(sound.some(({ verdict }) => verdict === 'needless-guess')).toBe(true);
  expect(sound.some(({ mistake }) => mistake)).toBe(false);
});
