// Positions and games that are as hard on the solver as their size allows.

import { area, pointOf } from '../src/core/grid.ts';
import { GameState } from '../src/core/game-state.ts';
import { layoutFromCells } from '../src/core/layout.ts';
import { seededRandom } from '../src/core/random.ts';
import { headerOf } from './boards.ts';

/**
 * A game that opens every other cell of every other row, so that the numbers overlap in both
 * directions and prove little. `percent` of the other cells are mines.
 *
 * @param walls Every so many columns, a gap cuts the lattice into parts.
 */
export function latticeGame(width, height, { percent = 50, walls = Infinity, lost = false } = {}) {
  const grid = { width, height };
  const random = seededRandom(`lattice ${width}x${height}`);
  const cells = Array.from({ length: area(grid) }, (_, cell) => cell);
  const isNumber = (cell) => {
    const [x, y] = pointOf(grid, cell);
    return x % 2 === 1 && y % 2 === 1 && (x + 1) % walls !== 0;
  };
  const mines = cells.filter((cell) => !isNumber(cell) && random(100) < percent);
  const layout = layoutFromCells(grid, mines);
  const opened = [...cells.filter(isNumber), ...(lost ? mines.slice(0, 1) : [])];
  const log = opened.map((cell, index) => ({ kind: 'open', cell, timeMs: index * 300 }));
  const header = headerOf(layout, { deal: 'unknown', origin: 'known' });
  return new GameState({ header, layout, log });
}

/** A lost game in which the losing move is taken back and made again, many times over. */
export function lostAgain(record, times) {
  const last = record.log.at(-1);
  const again = Array.from({ length: times }, () => [{ kind: 'undo', timeMs: last.timeMs }, last]);
  return { ...record, log: [...record.log, ...again.flat()] };
}
