import { expect, test } from 'vitest';
import { gameOf, headerOf, layoutOf } from '../../test/boards.ts';
import { told } from '../../test/captions.ts';
import { centreOf, openingLayout } from '../../test/positions.ts';
import { GameState } from '../core/game-state.ts';
import { findPlan } from '../bot/advice.ts';
import { inEnglish } from '../messages/english.ts';
import { findOdds } from '../solver/odds.ts';
import { explainOpinion, explainRematch, withOpinion } from './opinion.ts';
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

test("Surefoot's own guesses are never mistakes, even the riskier ones", () => {
  const size = { width: 6, height: 6, mines: 11 };
  const moves = Array.from({ length: 150 }, (_, seed) => {
    const game = new GameState({
      header: headerOf(size),
      layout: openingLayout(size, String(seed)),
      log: [],
    });
    for (let cell = centreOf(size); ;) {
      game.apply({ kind: 'open', cell, timeMs: 0 });
      if (game.over) return reviewGame(game.record).moves;
      cell = findPlan(game.position, findOdds(game.position), 'default').best;
    }
  }).flat();
  expect(moves.filter(({ riskierButBest }) => riskierButBest).length).toBeGreaterThan(0);
  expect(moves.filter(({ mistake }) => mistake)).toEqual([]);
});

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

test('an opinion clears a risky forced guess, but never a needless one', () => {
  const asGood = { isAsGood: true };
  expect(withOpinion({ verdict: 'forced-guess', mistake: true }, asGood).mistake).toBe(false);
  expect(withOpinion({ verdict: 'needless-guess', mistake: true }, asGood).mistake).toBe(true);
});

test('the rematch starts from the first cell opened, whatever came before', () => {
  expect(
    inEnglish(
      explainRematch(rematch(recordOf('*...', ['mark 3,0', 'open 3,0', 'open 1,0', 'open 0,0']))),
    ),
  ).toBe('From your first click, Surefoot would have won without a guess.');
  expect(rematch(recordOf('*...', ['open 0,0']))).toBeUndefined();
});
