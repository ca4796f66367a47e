// The shapes that two overlapping numbers make.

import { pointOf, squaredDistance, type Cell, type Grid } from '../core/grid.ts';
import type { CitedNumber } from '../solver/hint.ts';
import type { ProofThemeId } from './themes.ts';

export function sharedBy(a: CitedNumber, b: CitedNumber): Cell[] {
  return a.covers.filter((cell) => b.covers.includes(cell));
}

/** @param numbers The first one's own cells, if it has any, are mines, and the second's are safe. */
export function pairTheme(
  grid: Grid,
  [first, second]: readonly [CitedNumber, CitedNumber],
  isReduced: boolean,
): ProofThemeId {
  const shared = sharedBy(first, second);
  const gap = first.need - second.need;
  const areNeighbours = squaredDistance(grid, first.cell, second.cell) <= 2;
  if (gap >= 2) return 'big-gap';
  if (shared.length > 2 && areNeighbours) return 'triangle';
  if (shared.length === 2 && second.covers.length > 2) {
    if (isMidway(grid, second.cell, shared)) return 'hole';
    if (!touch(grid, shared) && inLine(grid, shared)) return 'deep-hole';
  }
  if (!areNeighbours && liesBetween(grid, shared, first.cell, second.cell)) return 'across';
  if (isReduced) return gap === 0 ? 'reduced-1-1' : 'reduced-1-2';
  const isOnWall = inLine(grid, [...first.covers, ...second.covers]);
  if (gap === 0) return isOnWall ? '1-1' : '1-1-corner';
  return isOnWall ? '1-2' : '1-2-corner';
}

/** Whether the cells all lie in one row, or in one column. */
function inLine(grid: Grid, cells: readonly Cell[]): boolean {
  const points = cells.map((cell) => pointOf(grid, cell));
  return [0, 1].some((axis) => points.every((point) => point[axis] === points[0]![axis]));
}

function touch(grid: Grid, [a, b]: readonly Cell[]): boolean {
  return squaredDistance(grid, a!, b!) <= 2;
}

/** Whether a cell has the two others straight to either side of it. */
function isMidway(grid: Grid, cell: Cell, sides: readonly Cell[]): boolean {
  return inLine(grid, sides) && sides.every((side) => squaredDistance(grid, cell, side) === 1);
}

/** Whether the cells make a wall with one number on each side. */
function liesBetween(grid: Grid, cells: readonly Cell[], a: Cell, b: Cell): boolean {
  const [from, to] = [pointOf(grid, a), pointOf(grid, b)];
  return [0, 1].some((axis) =>
    cells.every(
      (cell) =>
        Math.abs(from[axis]! - to[axis]!) === 2 &&
        2 * pointOf(grid, cell)[axis]! === from[axis]! + to[axis]!,
    ),
  );
}
