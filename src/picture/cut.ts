// Stage 9: the sides past which the board may go on. In doubt a side is cut, which can lose a proof
// but never invent one.

import { SIDES, type Side } from '../core/shown-position.ts';
import { tilesOn, type Board } from './board.ts';
import { beyond } from './extent.ts';
import { boxOf } from './mesh.ts';
import { hasUsualSize } from './plausible.ts';
import type { Picture } from './reading.ts';
import { brokenNumbers } from './rules.ts';

/** A thinner margin than this, in cells, may be no more than the start of the next cell. */
const MIN_FRAME = 0.3;

export function cutSides(picture: Picture, board: Board): Side[] {
  const { grid, symbols, broken } = board;
  const isNeeded = (side: Side): boolean =>
    brokenNumbers(
      grid,
      symbols,
      SIDES.filter((other) => other !== side),
    ).length > broken.length;
  const needed = SIDES.filter(isNeeded);
  if (needed.length === 0 && hasUsualSize(board) && grid.width > 9) return [];
  return SIDES.filter((side) => needed.includes(side) || !isFramed(picture, board, side));
}

function isFramed(picture: Picture, board: Board, side: Side): boolean {
  const { left, top, right, bottom } = board.extent;
  const box = boxOf(board.mesh, left, top, right - left, bottom - top);
  const [across, down] = board.mesh.pitch;
  const margin = {
    top: box.top / down,
    right: (picture.width - box.left - box.width) / across,
    bottom: (picture.height - box.top - box.height) / down,
    left: box.left / across,
  }[side];
  if (margin < MIN_FRAME) return false;
  // In a sliver of more cells, the lines between them go on.
  const crossing = (SIDES.indexOf(side) + 1) % 4;
  const outside = tilesOn({ ...board, extent: beyond(board.extent, side) });
  return outside.filter(({ lines }) => lines[crossing]! >= 4).length < outside.length / 2;
}
