import type { Cell, Point } from '../core/grid.ts';
import { SIDES, type Side } from '../core/shown-position.ts';
import { range } from './pixels.ts';

/** Cells of a mesh. `right` and `bottom` are the first that lie outside. */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const MIN_SIDE = 3;

export function cellsOf({ left, top, right, bottom }: Extent): Point[] {
  return range(bottom - top, top).flatMap((y) =>
    range(right - left, left).map((x): Point => [x, y]),
  );
}

/** The cells of a part, numbered as on a board of the whole extent. */
export function cellsIn({ left, top, right }: Extent, part: Extent): Cell[] {
  return cellsOf(part).map(([x, y]) => (y - top) * (right - left) + x - left);
}

export function holds({ left, top, right, bottom }: Extent, [x, y]: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

export function around([x, y]: Point, reach: number): Extent {
  return { left: x - reach, top: y - reach, right: x + reach + 1, bottom: y + reach + 1 };
}

export function union(a: Extent, b: Extent): Extent {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function isRoomy({ left, top, right, bottom }: Extent): boolean {
  return right - left >= MIN_SIDE && bottom - top >= MIN_SIDE;
}

/** The row or column just outside a side. */
export function beyond(extent: Extent, side: Side): Extent {
  const { left, top, right, bottom } = extent;
  if (side === 'top') return { ...extent, top: top - 1, bottom: top };
  if (side === 'right') return { ...extent, left: right, right: right + 1 };
  if (side === 'bottom') return { ...extent, top: bottom, bottom: bottom + 1 };
  return { ...extent, left: left - 1, right: left };
}

/** The row or column just inside a side. */
export function edgeOf(extent: Extent, side: Side): Extent {
  return beyond(beyond(extent, side), opposite(side));
}

export function opposite(side: Side): Side {
  return SIDES[(SIDES.indexOf(side) + 2) % 4]!;
}
