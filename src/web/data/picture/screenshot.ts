import { cellAt } from '../../../core/grid.ts';
import { Tile } from '../../../core/position.ts';
import type { ShownPosition } from '../../../core/shown-position.ts';
import type { Lattice, PictureReading } from '../../../picture/reading.ts';

/** The picture that a position was read from. */
export interface Screenshot {
  /** For reading it again between other corners. */
  readonly file: Blob;
  readonly image: ImageBitmap;
  readonly lattice: Lattice;
  /** Each cell as it was read, before any correction. */
  readonly tiles: ArrayLike<Tile>;
  /** The same for cells that look alike. */
  readonly groups: readonly number[];
}

const TILES: Partial<Record<string, Tile>> = { H: Tile.hidden, F: Tile.flag, '*': Tile.mine };

export function positionIn({ lattice, rows, exploded, mines, cut }: PictureReading): ShownPosition {
  const grid = { width: lattice.columns, height: lattice.rows };
  const tiles = Uint8Array.from(rows.join(''), (symbol) => TILES[symbol] ?? Number(symbol));
  if (exploded) tiles[cellAt(grid, exploded)] = Tile.exploded;
  return { ...grid, tiles, mines: mines ?? undefined, cut };
}
