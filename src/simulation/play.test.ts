import { expect, it } from 'vitest';
import { layoutOf } from '../../test/boards.ts';
import { cellAt } from '../core/grid.ts';
import { analyze, bestMove, dealLayout, Game } from '../index.ts';
import { checkLayout } from '../library/layout.ts';
import { playLayout } from './play.ts';
import { winInterval } from './win-count.ts';

function playByLibrary(layout, effort) {
  const game = new Game(layout);
  let guesses = 0;
  game.open(layout.start);
  while (game.outcome === 'unfinished') {
    const move = bestMove(game.position, { effort });
    if (analyze(game.position).probabilities[cellAt(layout, move)] > 0) guesses++;
    game.open(move);
  }
  return { won: game.outcome === 'won', guesses };
}

it.each([
  ['30x16x99', 'safe', 'default', 10],
  ['30x16x99', 'opening', 'fast', 5],
  ['8x8x16', 'safe', 'default', 30],
  ['4x4x3', 'safe', 'deep', 10],
  ['12x1x3', 'opening', 'default', 20],
  ['2x2x3', 'safe', 'default', 1],
])('plays %s (%s, %s) as a program that calls bestMove does', (size, deal, effort, games) => {
  for (let game = 0; game < games; game++) {
    const layout = dealLayout(size, { deal, seed: `same ${game}`, start: [0, 0] });
    expect(playLayout(checkLayout(layout), 0, effort)).toEqual(playByLibrary(layout, effort));
  }
});

it('counts the guesses of a win and of a loss', () => {
  expect(playLayout(layoutOf('..*'), 0)).toEqual({ won: true, guesses: 0 });
  expect(playLayout(layoutOf('..*'), 1)).toEqual({ won: true, guesses: 1 });
  expect(playLayout(layoutOf('*..'), 1)).toEqual({ won: false, guesses: 1 });
  expect(playLayout(layoutOf('*..'), 0)).toEqual({ won: false, guesses: 0 });
});

it("gives Wilson's interval", () => {
  const [low, high] = winInterval({ games: 100, wins: 40 });
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.3094', '0.4980']);
  expect(winInterval({ games: 10, wins: 10 })).toEqual([expect.closeTo(0.7225, 4), 1]);
  expect(winInterval({ games: 0, wins: 0 })).toEqual([0, 1]);
});
