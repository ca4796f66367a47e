import fc from 'fast-check';
import { Tile } from '../src/core/position.ts';
import { around } from './brute-force.ts';

const truths = fc.constantFrom('mine', 'mine', 'covered', 'covered', 'open', 'open', 'open');
const marks = fc.constantFrom(...Array(9).fill(Tile.hidden), Tile.flag, Tile.question, 'given');

/** Possible positions with any cells open, and with marks that may be wrong. */
export const smallPositions = fc
  .constantFrom([1, 9], [12, 1], [9, 2], [2, 2], [3, 3], [7, 3], [4, 4], [5, 4], [4, 6])
  .chain(([width, height]) =>
    fc
      .array(fc.tuple(truths, marks), { minLength: width * height, maxLength: width * height })
      .map((cells) => {
        const minesAmong = (list) => list.filter((cell) => cells[cell][0] === 'mine').length;
        const tiles = cells.map(([truth, mark], cell) => {
          if (truth === 'open') return minesAmong(around({ width, height }, cell));
          if (mark !== 'given') return mark;
          return truth === 'mine' ? Tile.givenMine : Tile.hidden;
        });
        return { width, height, mines: minesAmong([...cells.keys()]), tiles };
      }),
  );
