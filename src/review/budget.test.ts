import { expect, test } from 'vitest';
import { carelessGame } from '../../test/careless-player.ts';
import { latticeGame, lostAgain } from '../../test/tangles.ts';
import { LEVELS } from '../core/board-size.ts';
import { Budget } from '../solver/budget.ts';
import { findOdds } from '../solver/odds.ts';
import { judge } from './judge.ts';
import { positionOf } from '../../test/positions.ts';
import { reviewGame, reviewLoss } from './review.ts';

const isUnknown = ({ verdict }) => verdict === 'unknown';

test('moves past the budget are unknown, but the losing move is judged in full', () => {
  const { record } = latticeGame(11, 5, { lost: true });
  const whole = reviewGame(record).moves;
  const { moves } = reviewGame(record, { steps: 1500 });
  expect(whole.some(isUnknown)).toBe(false);
  expect(moves.slice(0, 4)).toEqual(whole.slice(0, 4));
  expect(isUnknown(moves.at(-2))).toBe(true);
  expect([moves.at(-1), reviewLoss(record)]).toEqual([whole.at(-1), whole.at(-1)]);
});

test('a cheap move made again and again runs out too, at the same move each time', () => {
  const record = lostAgain(latticeGame(5, 3, { lost: true }).record, 100);
  const review = () => reviewGame(record, { steps: 10_000 });
  const { moves } = review();
  expect([2, -2, -1].map((at) => isUnknown(moves.at(at)))).toEqual([false, true, false]);
  expect(review().moves).toEqual(moves);
});

test('Expert games keep every verdict on a tenth of their budget', () => {
  for (let seed = 0; seed < 10; seed++) {
    const record = carelessGame(LEVELS.Expert, `budget ${seed}`, { slips: 10 });
    expect(reviewGame(record, { steps: 170_000 }).moves.filter(isUnknown)).toEqual([]);
  }
});

test('a poor guess that there is no budget left to weigh is unknown, and no mistake', () => {
  const position = positionOf(2, '#1########', '##########');
  const judged = (steps) =>
    judge(position, { kind: 'open', cell: 0 }, findOdds(position), true, {
      weighing: new Budget(steps),
    });
  expect(judged(1).verdict).toBe('forced-guess');
  expect(judged(0)).toMatchObject({ verdict: 'unknown', mistake: false });
});
