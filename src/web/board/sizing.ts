import type { Grid } from '../../core/grid.ts';

export const DEVICES = ['mouse', 'trackpad', 'touch'] as const;
export type Device = (typeof DEVICES)[number];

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

const LARGEST_AUTOMATIC = 56;
const LARGEST_ZOOMED = 96;

/** The largest cell with which the whole board is in view. */
export function fittingSize(board: Grid, room: Room): number {
  const size = Math.min(room.width / board.width, room.height / board.height, LARGEST_AUTOMATIC);
  return snap(size, room);
}

export function automaticSize(board: Grid, room: Room, device: Device): number {
  const { smallest, comfortable } = TARGETS[device];
  const fitting = fittingSize(board, room);
  return fitting >= smallest ? fitting : snap(comfortable, room);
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
