import { expect, it } from 'vitest';
import { layoutOf } from '../../test/boards.ts';
import { recordOfLayout } from '../referee/referee.ts';
import { differenceInterval, judgeDuel, NO_DUELS } from './duel.ts';

function lossOf(row, ...cells) {
  const log = cells.map((cell) => ({ kind: 'open', cell, timeMs: 0 }));
  const { losses, onlySurefoot } = judgeDuel({ ...recordOfLayout(layoutOf(row)), log }, true);
  expect(onlySurefoot).toBe(1);
  return Object.keys(losses).filter((cause) => losses[cause] > 0);
}

it('tells where a game was lost', () => {
  expect(lossOf('.*..', 0, 1)).toEqual(['blunder']);
  expect(lossOf('*.....', 1, 0)).toEqual(['needless-guess']);
  expect(lossOf('*..', 1, 0)).toEqual(['bad-luck']);
});

it('gives the interval of Agresti and Min', () => {
  // (50 - 30 ± 1.96 √(81 - 400 / 1002)) / 1002
  const interval = differenceInterval({ ...NO_DUELS, games: 1000, onlyBot: 50, onlySurefoot: 30 });
  expect(interval).toEqual([expect.closeTo(0.0024, 4), expect.closeTo(0.0375, 4)]);
  expect(differenceInterval({ ...NO_DUELS, games: 8 })[1]).toBeCloseTo(0.196);
  expect(differenceInterval({ ...NO_DUELS, games: 1, onlyBot: 1 })[1]).toBe(1);
});
