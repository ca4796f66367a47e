import type { Grid } from '../../core/grid.ts';

export const DEVICES = ['mouse', 'trackpad', 'touch'] as const;
export type Device = (typeof DEVICES)[number];

/** A cell's side in CSS pixels, or `auto` to suit the room. */
export type CellSize = 'auto' | number;
/** What a fixed cell size may be. */
export const CELL_SIZES = { min: 12, max: 64 };

/** The space that the board may fill, in CSS pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/**
 * Cell sizes in CSS pixels. A board shrinks as far as `smallest` to avoid scrolling. One that must
 * scroll anyway gets the `comfortable` size.
 */
const TARGETS = {
  mouse: { smallest: 14, comfortable: 24 },
  trackpad: { smallest: 16, comfortable: 28 },
  touch: { smallest: 28, comfortable: 30 },
} as const;

/** A thumb hits a cell of this size at speed. */
const ROOMY_TOUCH_CELL = 36;
/** A first board is never cut off, even on a phone that lies on its side. */
const LONGEST_UNSCROLLED = 10;
const LARGEST_AUTOMATIC = 56;
const LARGEST_ZOOMED = 96;

/** The largest cell with which the whole board is in view. */
export function fittingSize(board: Grid, room: Room): number {
  const size = Math.min(room.width / board.width, room.height / board.height, LARGEST_AUTOMATIC);
  return snap(size, room);
}

/** The size of the cells until the player zooms. */
export function unzoomedSize(
  board: Grid,
  room: Room,
  { fit, cellSize, device }: { fit: boolean; cellSize: CellSize; device: Device },
): number {
  const fitting = fittingSize(board, room);
  if (fit) return fitting;
  if (cellSize !== 'auto') return snap(cellSize, room);
  const { smallest, comfortable } = TARGETS[device];
  const isSmall = Math.max(board.width, board.height) <= LONGEST_UNSCROLLED;
  return fitting >= smallest || isSmall ? fitting : snap(comfortable, room);
}

/** The largest board that is wholly in view with cells of `cellSize`. It is never under 5 by 5. */
export function boardThatFits(
  room: Pick<Room, 'width' | 'height'>,
  cellSize: CellSize = 'auto',
): Grid {
  const side = cellSize === 'auto' ? ROOMY_TOUCH_CELL : cellSize;
  const cellsIn = (length: number): number => Math.max(Math.floor(length / side), 5);
  return { width: cellsIn(room.width), height: cellsIn(room.height) };
}

export function clampZoom(size: number, board: Grid, room: Room): number {
  const smallest = Math.min(fittingSize(board, room), TARGETS.mouse.smallest);
  return Math.min(Math.max(size, smallest), LARGEST_ZOOMED);
}

/** Rounds down to whole device pixels, which is what keeps the cells crisp. */
export function snap(size: number, { pixelRatio }: Room): number {
  const pixels = size * pixelRatio;
  // The nudge keeps a size that is already whole from losing a pixel to rounding error.
  return pixels < 1 ? size : Math.floor(pixels + 1e-6) / pixelRatio;
}
