import { cellAt } from '../core/grid.ts';
import { Tile } from '../core/position.ts';
import type { ShownPosition } from '../core/shown-position.ts';
import type { PictureReading } from './reading.ts';

const COVERED_TILES: Record<string, Tile> = { H: Tile.hidden, F: Tile.flag, '*': Tile.mine };

/** A reading as the solver takes it. */
export function positionRead({
  lattice,
  rows,
  exploded,
  cut,
  mines,
}: PictureReading): ShownPosition {
  const grid = { width: lattice.columns, height: lattice.rows };
  const tiles = Array.from(rows.join(''), (symbol) => COVERED_TILES[symbol] ?? Number(symbol));
  if (exploded) tiles[cellAt(grid, exploded)] = Tile.exploded;
  return { ...grid, tiles, cut, ...(mines !== null && { mines }) };
}
