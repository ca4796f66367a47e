// What goes into the reader and what comes out. All of it is plain data that can cross to a worker.

import type { Point } from '../core/grid.ts';
import type { Side } from '../core/shown-position.ts';

/** Four bytes a pixel, row by row, as in `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** Cell `[x, y]` has its top left corner at `origin + [x, y] * pitch`, in pixels. */
export interface Lattice {
  /** May lie just outside the picture, when a crop clips the first cells. */
  readonly origin: Point;
  readonly pitch: Point;
  readonly columns: number;
  readonly rows: number;
}

export interface PictureOptions {
  /** Two opposite corners of the board, in pixels, in either order. They may be a little off. */
  readonly corners?: readonly [Point, Point];
}

export interface PictureReading {
  readonly lattice: Lattice;
  /** A character a cell: `0` to `8`, `H` if covered, `F` for a flag, `*` for a shown mine. */
  readonly rows: string[];
  /** The mine that lost the game, if it stands out. */
  readonly exploded: Point | null;
  /** `groups[y][x]` is the same for cells that look alike. */
  readonly groups: number[][];
  /** The cells that a person should check. */
  readonly doubtful: Point[];
  /** The sides past which the board may go on. */
  readonly cut: Side[];
  /** The total, which a picture tells only when it shows a whole board with nothing covered. */
  readonly mines: number | null;
}
