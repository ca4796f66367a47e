import type { BoardSize } from '../core/board-size.ts';
import { possibleDeal, type Deal } from '../core/deal.ts';
import type { Point } from '../core/grid.ts';

/** From this length of the longer side, an opening pays best one cell further in. */
const LONG_SIDE = 24;

/** A corner is the likeliest cell to open an area. Where that is assured, one further in opens more. */
export function bestStart(size: BoardSize, deal: Deal): Point {
  if (possibleDeal(size, deal) === 'safe') return [0, 0];
  const inset = Math.max(size.width, size.height) >= LONG_SIDE ? 3 : 2;
  return [Math.min(inset, (size.width - 1) >> 1), Math.min(inset, (size.height - 1) >> 1)];
}
