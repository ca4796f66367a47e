// Takes off the outer rows and columns that turn out, once read, to be no use or no part of the board.

import { neighbours, type Cell } from '../core/grid.ts';
import { SIDES, type Side } from '../core/shown-position.ts';
import { readBoard, type Board } from './board.ts';
import { doubtfulCells } from './doubts.ts';
import { cellsIn, edgeOf, isRoomy, opposite } from './extent.ts';
import { isLine } from './tiles.ts';

/** A title or a counter that was taken for cells is no deeper than this. */
const MAX_DEPTH = 3;

export function trimmed(board: Board): Board {
  const doubtful = new Set(doubtfulCells(board, SIDES));
  if (doubtful.size === 0) return board;
  const extent = { ...board.extent };
  for (const side of SIDES) {
    const depth = Math.max(
      clippedDepth(board, side, doubtful),
      backdropDepth(board, side, doubtful),
    );
    extent[side] += side === 'top' || side === 'left' ? depth : -depth;
  }
  const isSame = SIDES.every((side) => extent[side] === board.extent[side]);
  return isSame || !isRoomy(extent) ? board : readBoard({ ...board, extent });
}

/** A line that a crop has clipped is kept only if it reads cleanly all the same. */
function clippedDepth({ grid, extent, tiles }: Board, side: Side, doubtful: Set<Cell>): number {
  const edge = cellsIn(extent, edgeOf(extent, side));
  const isClipped = edge.every((cell) => tiles[cell]!.visible < 0.93);
  const isSuspect = (cell: Cell): boolean =>
    [cell, ...neighbours(grid, cell)].some((near) => doubtful.has(near));
  return Number(isClipped && edge.some(isSuspect));
}

/** Where empty cells have the colour of the window, the board seems to run on into its title. */
function backdropDepth({ extent, symbols, tiles }: Board, side: Side, doubtful: Set<Cell>): number {
  let [depth, rest] = [0, extent];
  for (let lines = 1; lines <= MAX_DEPTH && isRoomy(rest); lines++) {
    const edge = edgeOf(rest, side);
    const cells = cellsIn(extent, edge);
    const isSure = (cell: Cell): boolean => !doubtful.has(cell) && symbols[cell] !== '0';
    const ruled = cells.filter((cell) => tiles[cell]!.lines.every(isLine));
    if (cells.filter(isSure).length > cells.length / 8 || ruled.length > cells.length / 2) break;
    if (cells.filter((cell) => doubtful.has(cell)).length > 1) depth = lines;
    rest = { ...rest, [side]: edge[opposite(side)] };
  }
  return depth;
}
