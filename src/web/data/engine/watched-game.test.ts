import { expect, test } from 'vitest';
import { gameOf } from '../../../../test/boards.ts';
import { centreOf, openingLayout } from '../../../../test/positions.ts';
import { parseLink } from '../../../formats/link.ts';
import { rematch } from '../../../review/second-opinion.ts';
import { nextTurn } from './explanations.ts';

const size = { width: 5, height: 5, mines: 9 };
const boards = [
  [parseLink('#board=8x8:FNmAMoAKARA&start=0,0').layout, 0],
  ...Array.from({ length: 40 }, (_, seed) => [openingLayout(size, `${seed}`), centreOf(size)]),
];

test('the rematch ends as a watched game does, after as many guesses', () => {
  for (const [layout, start] of boards) {
    const game = gameOf(layout, [{ kind: 'open', cell: start }]);
    let guesses = 0;
    while (!game.over) {
      const { safe, guess } = nextTurn(game.position);
      if (guess) guesses++;
      for (const cell of guess ? [guess.cell] : safe) {
        if (!game.over) game.apply({ kind: 'open', cell, timeMs: 0 });
      }
    }
    expect(rematch(game.record)).toEqual({ won: game.outcome === 'won', guesses });
  }
});
