import type { Tile } from '../../../core/position.ts';
import type { Lattice } from '../../../picture/reading.ts';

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
