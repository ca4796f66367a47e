import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { told } from '../../test/captions.ts';
import { explainHesitation, explainOutcome } from './explain-game.ts';
import { explainMove } from './explain-move.ts';
import { reviewGame } from './review.ts';

const reviewOf = (row, moves) => reviewGame(gameOf(layoutOf(...row.split(' ')), moves).record);

test.each([
  ['*..', ['open 0,0'], 'Bad luck: the very first cell was a mine.', {}],
  [
    '..*....*....*',
    ['open 0,0', 'open 7,0'],
    'Bad luck: nothing was safe, and you took the best odds, 1 in 5.',
    {},
  ],
  [
    '*...*......',
    ['open 1,0', 'open 0,0'],
    'Nothing was safe, but another cell (c3) had better odds: 13% against your 50%.',
    { safer: [3] },
  ],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'open 7,0'],
    'You did not have to guess: another cell (c4) was safe.',
    { safe: [4] },
  ],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'mark 4,0', 'open 2,0'],
    'That mine could have been worked out, and a cell that you flagged (c4) was safe.',
    { safe: [4] },
  ],
  [
    '..*. ....',
    ['open 0,0', 'open 2,0'],
    'Bad luck: that 50/50 could never have been avoided.',
    {},
  ],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'mark 4,0', 'chord 3,0'],
    'The chord hit a mine because your flag (c4) was on a provably safe cell.',
    { safe: [4], wrong: [4] },
  ],
  [
    '..* ...',
    ['open 0,0', 'mark 2,1', 'chord 1,0'],
    'Bad luck: your flag (c5) was wrong, in a 50/50 that could never have been avoided.',
    { wrong: [5] },
  ],
])('the loss on %s after %j', (row, moves, text, marks) => {
  const review = reviewOf(row, moves);
  const remark = explainMove(review.moves.at(-1));
  expect([told(remark), remark.marks]).toEqual([text, marks]);
  expect(explainOutcome(review)).toEqual(remark);
});

test.each([
  ['..*', ['open 0,0'], 'You won without a guess.'],
  ['..* ...', ['open 0,0', 'open 2,1'], 'You won with 1 guess. The chance of surviving was 50%.'],
  [
    '..*....*.',
    ['open 0,0', 'open 3,0', 'open 8,0', 'open 4,0'],
    'You won with 2 guesses, 1 of them needless. The chance of surviving was 63%.',
  ],
  [
    '..* ...',
    ['open 0,0', 'open 2,0', 'undo', 'open 2,1'],
    'You won with 1 guess. The chance of surviving was 50%. Moves that you took back are not counted.',
  ],
  ['..* ...', ['open 0,0', 'abandon'], 'You left the game without a guess.'],
  ['..* ...', ['mark 0,0'], 'No cell was opened.'],
])('the outcome on %s after %j', (row, moves, text) => {
  expect(told(explainOutcome(reviewOf(row, moves)))).toBe(text);
});

test('a win with a move beyond the budget claims no more than is known', () => {
  const review = reviewOf('..* ...', ['open 0,0', 'open 2,1']);
  const moves = [...review.moves, { ...review.moves[1], verdict: 'unknown', risk: null }];
  expect(told(explainOutcome({ ...review, moves }))).toBe(
    'You won with 1 guess. With 1 move too tangled to judge, the chance of surviving was at most 50%.',
  );
});

test('a pause is told with what was waiting', () => {
  const { hesitations } = reviewOf('..*....*.', ['open 0,0', 'open 3,0', 'open 4,0']);
  expect(hesitations.map((pause) => told(explainHesitation(pause)))).toEqual([
    'You hesitated for 1.0 s, with good reason: nothing was safe.',
    'You hesitated for 1.0 s, while one number showed a safe cell (c4).',
  ]);
});
