import { expect, it } from 'vitest';
import { positionOf, scattered } from '../../test/positions.ts';
import { Tile } from '../core/position.ts';
import { Knowledge, Status } from './knowledge.ts';
import { settleSingles } from './local-rules.ts';
import { findOdds, findProbabilities } from './odds.ts';
import { reduce } from './reduce.ts';

function factsOf(knowledge, clues) {
  const { status, need, unknownAround, unknownCells, minesLeft } = knowledge;
  return { status, need, unknownAround, unknownCells, minesLeft, clues };
}

// Rows are held 32 cells to a word, and read eight or four at a time.
it.each([3, 7, 30, 31, 32, 33, 63, 64, 65, 97])(
  'knows just what settling clue by clue does, on a board %i wide',
  (width) => {
    for (let game = 0; game < 6; game++) {
      const size = { width, height: 9, mines: 2 * width };
      const { position, layout } = scattered(size, 3 * width * game, `reduce ${game}`);
      const tiles = Array.from(position.tiles, (tile, cell) =>
        layout.isMine[cell] && cell % 5 === 0 ? Tile.givenMine : tile,
      );
      const plain = Knowledge.of({ ...size, tiles });
      settleSingles(plain);
      const { knowledge, clues } = reduce({ ...size, tiles });
      expect(factsOf(knowledge, clues)).toEqual(factsOf(plain, plain.clues()));

      const risks = Array.from(findOdds({ ...size, tiles }).risks);
      const { probabilities } = findProbabilities({ ...size, tiles });
      expect(probabilities.map((risk) => risk ?? NaN)).toEqual(risks);
    }
  },
);

it('finds the mines around an 8', () => {
  const { knowledge } = reduce(positionOf(9, '####', '#8##', '####'));
  expect(knowledge.paddedWith(Status.mine)).toHaveLength(8);
});

it('carries nothing over from one position to the next, even from an impossible one', () => {
  const position = positionOf(3, '1#2##', '#####');
  const first = findProbabilities(position);
  const copy = structuredClone(first);
  expect(() => findOdds(positionOf(5, '14##1', '#####'))).toThrow('No arrangement');
  findProbabilities(positionOf(1, '0001#', '0001#'));
  expect([first, findProbabilities(position)]).toEqual([copy, copy]);
});
