// The stages put together: what stands on one extent of one mesh.

import type { Cell, Grid } from '../core/grid.ts';
import { SIDES } from '../core/shown-position.ts';
import { cellsOf, type Extent } from './extent.ts';
import { groupTiles, type Group } from './groups.ts';
import type { Mesh } from './mesh.ts';
import { nameGroups, type Naming } from './naming.ts';
import { brokenNumbers } from './rules.ts';
import type { Tile, TileAt } from './tiles.ts';

/** Where a board may lie. */
export interface Placement {
  readonly mesh: Mesh;
  readonly extent: Extent;
  readonly tileAt: TileAt;
}

export interface Board extends Placement {
  readonly grid: Grid;
  readonly tiles: Tile[];
  readonly groups: (Group & Naming)[];
  readonly symbols: string[];
  /** The numbers that cannot be met even if every side is cut. */
  readonly broken: Cell[];
}

export function tilesOn({ extent, tileAt }: Placement): Tile[] {
  return cellsOf(extent).map((cell) => tileAt(...cell));
}

export function readBoard(placement: Placement): Board {
  const { left, top, right, bottom } = placement.extent;
  const grid = { width: right - left, height: bottom - top };
  const tiles = tilesOn(placement);
  const unnamed = groupTiles(tiles);
  const groups = nameGroups(grid, unnamed).map((naming, at) => ({ ...unnamed[at]!, ...naming }));
  const symbols = tiles.map(() => 'H');
  for (const { cells, symbol } of groups) for (const cell of cells) symbols[cell] = symbol;
  return {
    ...placement,
    grid,
    tiles,
    groups,
    symbols,
    broken: brokenNumbers(grid, symbols, SIDES),
  };
}
