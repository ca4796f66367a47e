// Stage 9: the sides past which the board may go on. In doubt a side is cut, which can lose a proof
// but never invent one.

import { SIDES, type Side } from '../core/shown-position.ts';
import { tilesOn, type Board } from './board.ts';
import { beyond } from './extent.ts';
import { boxOf } from './mesh.ts';
import { hasUsualSize } from './plausible.ts';
import type { Picture } from './reading.ts';
import { brokenNumbers } from './rules.ts';
import { isLine } from './tiles.ts';

/** A thinner margin than this, in cells, may be no more than the start of the next cell. */
const MIN_FRAME = 0.3;

/** The sides at which the picture does not show the board ending. */
export function unframedSides(picture: Picture, board: Board): Side[] {
  const unframed = SIDES.filter((side) => !isFramed(picture, board, side));
  // A crop hardly ever has just the size of one of the larger levels.
  const isLevel = hasUsualSize(board) && board.grid.width > 9;
  return isLevel && neededSides(board).length === 0 ? [] : unframed;
}

/** A frame is overruled by numbers that need more room, since a toolbar may lie over the board. */
export function cutSides(board: Board, unframed: Side[]): Side[] {
  if (unframed.length === 0 && hasUsualSize(board)) return [];
  const needed = neededSides(board);
  return SIDES.filter((side) => unframed.includes(side) || needed.includes(side));
}

function neededSides({ grid, symbols, broken }: Board): Side[] {
  return SIDES.filter((side) => {
    const others = SIDES.filter((other) => other !== side);
    return brokenNumbers(grid, symbols, others).length > broken.length;
  });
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
  return outside.filter(({ lines }) => isLine(lines[crossing]!)).length < outside.length / 2;
}
