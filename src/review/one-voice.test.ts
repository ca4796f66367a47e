// Hints, watching, the rematch, verdicts and second opinions never contradict each other.

import { expect, test } from 'vitest';
import { gameOf, headerOf } from '../../test/boards.ts';
import { centreOf, openingLayout } from '../../test/positions.ts';
import { findAdvice, findPlan } from '../bot/advice.ts';
import { EFFORTS } from '../bot/effort.ts';
import { weighGuess } from '../bot/weigh-guess.ts';
import { GameState } from '../core/game-state.ts';
import { parseLink } from '../formats/link.ts';
import { findOdds } from '../solver/odds.ts';
import { judge } from './judge.ts';
import { positionBefore, reviewGame, reviewLoss } from './review.ts';
import { rematch, secondOpinion } from './second-opinion.ts';

function played(layout, start, choose) {
  const game = new GameState({ header: headerOf(layout), layout, log: [] });
  for (let cell = start; ; cell = choose(game.position)) {
    game.apply({ kind: 'open', cell, timeMs: 0 });
    if (game.over) return game.record;
  }
}

const byHints = (position) => findAdvice(position).cell;
const guessesOf = (record) => reviewGame(record).moves.filter(({ risk }) => risk);

const boardsOf = (size, length) =>
  Array.from({ length }, (_, seed) => [openingLayout(size, String(seed)), centreOf(size)]);
const smallBoards = boardsOf({ width: 5, height: 5, mines: 9 }, 100);
// The small ones are searched to the end, and on these the efforts look ahead and differ.
const boards = [...smallBoards, ...boardsOf({ width: 12, height: 12, mines: 45 }, 3)];
const linked = (mines) => parseLink(`#board=8x8:${mines}&start=0,0`).layout;

test('a riskier guess that only the deepest search makes is no mistake from the first', () => {
  const cells = [0, 18, 28, 4, 12, 34, 5, 35, 32, 21, 36, 29, 37, 30, 38, 23, 41];
  const moves = cells.map((cell) => ({ kind: 'open', cell }));
  const { record } = gameOf(linked('MAGKgEFJERI'), moves);
  expect(reviewLoss(record)).toMatchObject({ mistake: false, riskierButBest: true });
});

test('the rematch ends as following the hints does, and no hinted guess is faulted', () => {
  for (const [layout, start] of boards) {
    const record = played(layout, start, byHints);
    const guesses = guessesOf(record);
    const won = !guesses.at(-1)?.hitMine;
    expect(rematch(record)).toEqual({ won, guesses: guesses.length });
    expect(reviewLoss(record)).toEqual(won ? undefined : guesses.at(-1));
    for (const guess of guesses) {
      expect([guess.mistake, secondOpinion(record, guess).isAsGood]).toEqual([false, true]);
    }
  }
});

test.each(EFFORTS)('no move at %s effort is a mistake, though some are riskier', (effort) => {
  const choose = (position) => findPlan(position, findOdds(position), effort).best;
  const guesses = boards.flatMap(([layout, start]) => guessesOf(played(layout, start, choose)));
  expect(guesses.filter(({ mistake }) => mistake)).toEqual([]);
  expect(guesses.some(({ riskierButBest }) => riskierButBest)).toBe(true);
});

test('a second opinion never clears a guess that was called a mistake', () => {
  let mistakes = 0;
  for (const [layout, start] of smallBoards.slice(0, 40)) {
    const record = played(layout, start, byHints);
    for (const { index } of guessesOf(record)) {
      const position = positionBefore(record, index);
      const odds = findOdds(position);
      for (const [cell, risk] of odds.risks.entries()) {
        if (!(risk < 1) || !judge(position, { kind: 'open', cell }, odds, false).mistake) continue;
        mistakes++;
        expect(weighGuess(position, cell, odds).isAsGood).toBe(false);
      }
    }
  }
  expect(mistakes).toBeGreaterThan(50);
});
