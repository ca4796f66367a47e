import { forEachNeighbour, type Cell } from '../core/grid.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import { findOdds } from '../solver/odds.ts';
import { cellsInDoubt } from './guesses.ts';

/**
 * All the mines of a layout that fits the position and has one on `cell`, which must not be
 * provably safe. Nothing, if the position is beyond the solver's budget.
 */
export function layoutWithMineOn(position: Position, cell: Cell): Cell[] | undefined {
  const tiles = Uint8Array.from(position.tiles);
  const supposed = { ...position, tiles };
  const frontier = frontierOf(position);
  // A cell whose risk is above zero is a mine in some layout, so no choice has to be taken back.
  for (let next = cell; ;) {
    tiles[next] = Tile.givenMine;
    const odds = findOdds(supposed);
    if (!odds.exact) return undefined;
    const inDoubt = cellsInDoubt(odds);
    const touched = inDoubt.find((other) => frontier.has(other));
    if (touched === undefined) {
      const mines = [...odds.risks.keys()].filter((other) => odds.risks[other] === 1);
      return [...mines, ...spread(inDoubt, position.mines - mines.length)].sort((a, b) => a - b);
    }
    next = touched;
  }
}

function frontierOf(position: Position): Set<Cell> {
  const frontier = new Set<Cell>();
  for (let cell = 0; cell < position.tiles.length; cell++) {
    if (isOpen(tileAt(position, cell)))
      forEachNeighbour(position, cell, (near) => frontier.add(near));
  }
  return frontier;
}

/** Picks `count` of the cells, evenly spaced. */
function spread(cells: readonly Cell[], count: number): Cell[] {
  return Array.from(
    { length: count },
    (_, at) => cells[Math.floor(((at + 0.5) * cells.length) / count)]!,
  );
}
