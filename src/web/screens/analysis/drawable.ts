import type { Position } from '../../../core/position.ts';
import type { ShownPosition } from '../../../core/shown-position.ts';

/** For a board or an overlay, which never looks at the total. The solver must not be given this. */
export function drawable({ width, height, tiles, mines = 0 }: ShownPosition): Position {
  return { width, height, tiles, mines };
}
