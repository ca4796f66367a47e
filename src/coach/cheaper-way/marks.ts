import { Tile } from '../../core/position.ts';

/** How many marks leave a flag on a covered cell. A question mark has to come off first. */
export function marksToFlag(tile: Tile): number {
  if (tile === Tile.hidden) return 1;
  return tile === Tile.question ? 2 : 0;
}
