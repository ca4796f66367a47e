import { describe, expect, test } from 'vitest';
import { gameOf, layoutOf, pictureOf } from '../../test/boards.ts';
import { carelessGame } from '../../test/careless-player.ts';
import { LEVELS } from '../core/board-size.ts';
import { digestOf, totalDigests } from './digest.ts';
import { positionBefore, reviewGame, reviewLoss } from './review.ts';

/** Opening 0,0 proves the first mine, and leaves the other to a guess. */
const ROW = layoutOf('...*...*');
/** Likewise, but 4,0 then proves 5,0 safe. */
const LONG_ROW = layoutOf('...*....*.');
const reviewOf = (layout, moves, fields) => reviewGame(gameOf(layout, moves, fields).record);

describe('the moves', () => {
  test('are those that opened something, each with its place in the log and its pause', () => {
    const log = ['mark 7,0', 'open 0,0', 'open 1,0', 'mark 3,0', 'chord 2,0', 'open', 'open 4,0'];
    expect(reviewOf(ROW, log)).toMatchObject({
      outcome: 'unfinished',
      moves: [
        { index: 1, timeMs: 1000, pauseMs: 0, cell: 0, verdict: 'safe', risk: 0, isFirst: true },
        { index: 6, pauseMs: 5000, verdict: 'forced-guess', risk: expect.closeTo(1 / 4) },
      ],
    });
  });

  test('include a first open onto a known mine, at the density of the board', () => {
    expect(reviewOf(ROW, ['open 3,0'], { origin: 'known' }).moves).toMatchObject([
      { verdict: 'forced-guess', risk: 2 / 8, hitMine: true, mistake: false },
    ]);
  });

  test('are none before the first open', () => {
    const { header } = gameOf(ROW).record;
    const record = { header, log: [{ kind: 'abandon', timeMs: 0 }] };
    expect(reviewGame(record)).toEqual({
      outcome: 'abandoned',
      moves: [],
      hasSetup: false,
      hesitations: [],
    });
    expect(reviewLoss(record)).toBeUndefined();
  });

  test('do not rest on what an undo covered again', () => {
    const log = [
      'open 0,0',
      'open 4,0',
      'open 5,0',
      'mark 8,0',
      'undo',
      'undo',
      'undo',
      'open 5,0',
    ];
    const { moves } = reviewOf(LONG_ROW, log);
    expect(moves.map(({ verdict, undone }) => [verdict, undone])).toEqual([
      ['safe', false],
      ['forced-guess', true],
      ['safe', true],
      ['forced-guess', false],
    ]);
  });

  test('go on after a loss is undone', () => {
    const { record } = gameOf(ROW, ['open 0,0', 'open 3,0', 'undo', 'open 4,0', 'open 7,0']);
    const { moves } = reviewGame(record);
    expect(moves[1]).toMatchObject({ verdict: 'blunder', hitMine: true, undone: true });
    expect(reviewLoss(record)).toEqual(moves[3]);
  });

  test('name the safe cell that a mistake passed over, and the reasoning for it', () => {
    const layout = layoutOf('*.*..', '.....', '.....', '....*');
    const { record } = gameOf(layout, ['open 0,3', 'open 0,0']);
    expect(pictureOf(positionBefore(record, 1))).toEqual(['#####', '1211#', '0001#', '0001#']);
    expect(reviewLoss(record)).toMatchObject({
      verdict: 'blunder',
      mistake: true,
      best: { cell: 1, risk: 0 },
      missed: { cell: 1, reasoning: 'pairs', flagged: false },
    });
  });
});

test('the hesitations are the longest pauses, with what was waiting', () => {
  const at = (timeMs, cell) => ({ kind: 'open', cell, timeMs });
  const { hesitations } = reviewOf(LONG_ROW, [at(0, 0), at(2000, 4), at(7000, 5)]);
  expect(hesitations).toMatchObject([
    { move: { index: 2, pauseMs: 5000 }, waiting: { cell: 5, reasoning: 'basic' } },
    { move: { index: 1, pauseMs: 2000 }, waiting: undefined },
  ]);
});

test('a review is plain data, and the loss alone agrees with it', () => {
  for (let seed = 0; seed < 10; seed++) {
    const record = carelessGame(LEVELS.Intermediate, `${seed}`, { slips: 30 });
    const review = reviewGame(record);
    expect(structuredClone(review)).toEqual(review);
    expect(reviewLoss(record)).toEqual(review.outcome === 'lost' ? review.moves.at(-1) : undefined);
  }
});

test('digests add up', () => {
  const missed = digestOf(reviewOf(LONG_ROW, ['open 0,0', 'open 4,0', 'open 8,0']));
  expect(missed).toEqual({
    outcome: 'lost',
    loss: 'mistake',
    mistakes: 1,
    minesHit: 1,
    minesExpected: expect.closeTo(1 / 6 + 1 / 4),
    missed: { basic: [2], pairs: [], chains: [], counting: [] },
    missedThemes: [{ theme: 'all-mines', index: 2 }],
  });
  const unlucky = digestOf(reviewOf(ROW, ['open 0,0', 'open 7,0']));
  const won = digestOf(reviewOf(layoutOf('..*'), ['open 0,0']));
  expect(totalDigests([missed, unlucky, won])).toEqual({
    games: 3,
    wins: 1,
    losses: { 'bad-luck': 1, mistake: 1, unknown: 0 },
    mistakes: 1,
    minesHit: 2,
    minesExpected: expect.closeTo(1 / 6 + 1 / 4 + 1 / 4),
    missed: { basic: 1, pairs: 0, chains: 0, counting: 0 },
    missedThemes: [{ theme: 'all-mines', count: 1 }],
  });
});
