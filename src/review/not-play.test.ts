// What a player did not choose, or never risked, is neither their mistake nor their luck.

import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { movesTo } from '../core/moves-to.ts';
import { tryAgainFrom } from '../core/setup.ts';
import { inEnglish } from '../messages/english.ts';
import { digestOf } from './digest.ts';
import { explainOutcome } from './explain-game.ts';
import { reviewGame } from './review.ts';

const sentenceOf = (review) => inEnglish(explainOutcome(review).message);

// The last cell is safe once the first is open, so the second move is a needless guess.
const layout = layoutOf('*...');
const careless = gameOf(layout, ['open 1,0', 'open 0,0', 'undo'], {
  origin: 'known',
  deal: 'unknown',
}).record;
const withLastOpen = (record, timeMs) => ({
  ...record,
  log: [...record.log, { kind: 'open', cell: 3, timeMs }],
});

test('a second try is not charged with the mistakes or pauses of the first', () => {
  expect(digestOf(reviewGame(careless))).toMatchObject({ mistakes: 1, minesHit: 1 });
  const review = reviewGame(withLastOpen(tryAgainFrom(careless, 3, 9000), 9500));
  expect(review.moves).toMatchObject([{ index: 4, verdict: 'safe', pauseMs: 500 }]);
  expect(review.hesitations).toEqual([]);
  expect(digestOf(review)).toMatchObject({ mistakes: 0, minesHit: 0, minesExpected: 0 });
});

test.each(['marked', 'unmarked'])('a reopened position is not play, %s', (kind) => {
  const board = layoutOf('*.*..*.');
  const { position, record } = gameOf(board, ['open 1,0', 'open 4,0', 'open 6,0'], {
    origin: 'known',
    deal: 'unknown',
  });
  const log = movesTo(position, board, 'open').slice(0, kind === 'marked' ? undefined : -1);
  const review = reviewGame(withLastOpen({ ...record, log }, 700));
  expect(sentenceOf(review)).toBe('You won without a guess. Earlier moves are not counted.');
  expect(review.moves).toHaveLength(1);
});

test.each(['fair', 'strict'])('a guess that the %s rule forgave is no luck', (guesses) => {
  const won = (fields) =>
    reviewGame(gameOf(layoutOf('*..', '...'), ['open 2,0', 'open 0,1'], fields).record);
  expect(digestOf(won({})).minesExpected).toBe(0.5);
  expect(digestOf(won({ guesses }))).toMatchObject({ mistakes: 0, minesExpected: 0 });
  expect(sentenceOf(won({ guesses }))).toBe(
    'You won with no luck needed: the rules forgave your one guess.',
  );
});

test('the fair rule does not forgive a needless guess', () => {
  const { record } = gameOf(layout, ['open 1,0', 'open 2,0'], { guesses: 'fair' });
  expect(digestOf(reviewGame(record))).toMatchObject({ mistakes: 1, minesExpected: 0.5 });
});
