import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { told } from '../../test/captions.ts';
import { tryAgainFrom } from '../core/setup.ts';
import { inEnglish } from '../messages/english.ts';
import { explainOpinion, explainRematch } from './opinion.ts';
import { reviewGame } from './review.ts';
import { rematch, secondOpinion } from './second-opinion.ts';

const recordOf = (rows, moves) => gameOf(layoutOf(...rows.split(' ')), moves).record;

function opinionOfLast(record) {
  const move = reviewGame(record).moves.at(-1);
  const opinion = secondOpinion(record, move);
  return (
    opinion &&
    explainOpinion(opinion)
      .map((remark) => told(remark))
      .join(' ')
  );
}

test('in an endgame, a guess is weighed by the chance to win', () => {
  expect(opinionOfLast(recordOf('..* ...', ['open 0,0', 'open 2,0']))).toBe(
    'No move had a better chance to win: 50%.',
  );
  // Either end of the 1 is a coin toss, but the last cell is safe and tells which.
  expect(opinionOfLast(recordOf('*...', ['open 1,0', 'open 0,0']))).toBe(
    'That guess cut your chance to win from 100% to 50%. Another cell (c3) was the best move.',
  );
  expect(opinionOfLast(recordOf('*...', ['open 1,0', 'open 3,0']))).toBeUndefined();
});

test('the rematch starts from the first cell opened, whatever came before', () => {
  expect(
    inEnglish(
      explainRematch(rematch(recordOf('*...', ['mark 3,0', 'open 3,0', 'open 1,0', 'open 0,0']))),
    ),
  ).toBe('From your first click, Surefoot would have won without a guess.');
  expect(rematch(recordOf('*...', ['open 0,0']))).toBeUndefined();
});

test('there is no rematch from a cell that the setup opened, or on mines that a rule moved', () => {
  const record = recordOf('*...', ['open 1,0', 'open 0,0']);
  expect(rematch(record)).toBeDefined();
  expect(rematch(tryAgainFrom(record, 1))).toBeUndefined();
  expect(rematch({ ...record, header: { ...record.header, guesses: 'fair' } })).toBeUndefined();
});
