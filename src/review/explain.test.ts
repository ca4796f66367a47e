import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { explainHesitation, explainOutcome } from './explain-game.ts';
import { explainMove } from './explain-move.ts';
import { reviewGame } from './review.ts';

const nameCell = (cell) => `c${cell}`;
const reviewOf = (row, moves) => reviewGame(gameOf(layoutOf(...row.split(' ')), moves).record);

test.each([
  [
    '*..',
    ['open 0,0'],
    'Bad luck: the very first cell was a mine, and nothing could have told you.',
    {},
  ],
  [
    '..*....*....*',
    ['open 0,0', 'open 7,0'],
    'Bad luck: nothing was safe, and you took the best odds, 1 in 5.',
    {},
  ],
  [
    '*...*......',
    ['open 1,0', 'open 0,0'],
    'Nothing was safe, but another cell had better odds: 13% against your 50%.',
    { better: 3 },
  ],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'open 7,0'],
    'You did not have to guess: c4 was safe.',
    { safe: 4 },
  ],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'mark 4,0', 'open 2,0'],
    'That mine could have been worked out, and c4 was safe, under your flag.',
    { safe: 4 },
  ],
  [
    '..*. ....',
    ['open 0,0', 'open 2,0'],
    'Bad luck: that 50/50 could never have been avoided, so it was sound to take it.',
    {},
  ],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'mark 4,0', 'chord 3,0'],
    'The chord hit a mine because your flag at c4 was wrong: that cell was provably safe.',
    { safe: 4, wrongFlags: [4] },
  ],
  [
    '..* ...',
    ['open 0,0', 'mark 2,1', 'chord 1,0'],
    'Bad luck: the chord hit a mine because your flag at c5 was wrong, in a 50/50 that could never have been avoided.',
    { wrongFlags: [5] },
  ],
])('the loss on %s after %j', (row, moves, text, cells) => {
  const review = reviewOf(row, moves);
  expect(explainMove(review.moves.at(-1), nameCell)).toEqual({ text, wrongFlags: [], ...cells });
  expect(explainOutcome(review, nameCell)).toBe(text);
});

test.each([
  ['..*', ['open 0,0'], 'You won without a guess: no luck was needed.'],
  [
    '..* ...',
    ['open 0,0', 'open 2,1'],
    'You won with 1 guess: the chance of surviving it was 50%.',
  ],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'open 8,0', 'open 4,0'],
    'You won with 2 guesses (1 needless): the chance of surviving both was 63%.',
  ],
  [
    '..* ...',
    ['open 0,0', 'open 2,0', 'undo', 'open 2,1'],
    'You won with 1 guess, not counting the moves that you took back: the chance of surviving it was 50%.',
  ],
  ['..* ...', ['open 0,0', 'abandon'], 'You left the game without a guess: no luck was needed.'],
  ['..* ...', ['mark 0,0'], 'No cell was opened.'],
])('the outcome on %s after %j', (row, moves, text) => {
  expect(explainOutcome(reviewOf(row, moves), nameCell)).toBe(text);
});

test('a win with a move beyond the budget claims no more than is known', () => {
  const review = reviewOf('..* ...', ['open 0,0', 'open 2,1']);
  const moves = [...review.moves, { ...review.moves[1], verdict: 'unknown', risk: null }];
  expect(explainOutcome({ ...review, moves }, nameCell)).toBe(
    'You won with 1 guess and 1 move too tangled to judge: the chance of surviving them all was at most 50%.',
  );
});

test('a pause is told with what was waiting', () => {
  const { hesitations } = reviewOf('..*....*.', ['open 0,0', 'open 3,0', 'open 4,0']);
  expect(hesitations.map((pause) => explainHesitation(pause, nameCell))).toEqual([
    'You paused for 1.0 s, with good reason: nothing was safe.',
    'You paused for 1.0 s, while c4 was safe, by one number at a time.',
  ]);
});
