import { expect, it } from 'vitest';
import { analyze, bestMove, dealLayout, Game, InputError, parsePosition } from '../index.ts';

it('moves to a safe cell, or else the best guess', () => {
  expect(bestMove(parsePosition('7x1x3\nH1HHH1F'))).toEqual([4, 0]);
  expect(bestMove(parsePosition('7x1x2\nH1HHHHH'))).toEqual([3, 0]);
  expect(() => bestMove(parsePosition('2x1x1\n1H'))).toThrow('No move is left');
});

it('wins every no-guess board', () => {
  for (let seed = 0; seed < 10; seed++) {
    const layout = dealLayout('16x16x55', { seed: String(seed), deal: 'no-guess', start: [0, 3] });
    const game = new Game(layout);
    game.open(layout.start);
    while (game.outcome === 'unfinished') game.open(bestMove(game.position));
    expect(game.outcome).toBe('won');
  }
});

it('deals a grade, or says why not', () => {
  const options = { seed: '', deal: 'no-guess' };
  expect(dealLayout('9x9x10', { ...options, grade: 'chains' }).grade).toBe('chains');
  expect(() => dealLayout('9x9x10', { ...options, grade: 'hard' })).toThrow('The grade must be');
  expect(() => dealLayout('9x9x10', { seed: '', grade: 'basic' })).toThrow('needs the no-guess');
  expect(() => dealLayout('3x3x5', options)).toThrow('too few free cells');
});

it.each([
  { width: 2, height: 1, mines: 1, tiles: [1] },
  { width: 2, height: 1, mines: 1, tiles: [1, 16] },
  { width: 2, height: 1, mines: 1, tiles: [-1, 9] },
  { width: 2, height: 1, mines: 2, tiles: [9, 9] },
  { width: 2, height: 1, mines: 1, tiles: [2, 9] },
])('refuses %j', (position) => {
  expect(() => analyze(position)).toThrow(InputError);
  expect(() => bestMove(position)).toThrow(InputError);
});
