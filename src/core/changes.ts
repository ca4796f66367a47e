import type { Cell } from './grid.ts';
import type { Tile } from './position.ts';

const TILE_BITS = 4;
const TILE_MASK = (1 << TILE_BITS) - 1;

/**
 * The changes to a board's tiles, in order. Each is one number, since a game may have millions: its
 * cell, and the tile before XOR the tile after, so that the same step does it and undoes it.
 */
export class Changes {
  #packed = new Int32Array(16);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  add(cell: Cell, before: Tile, after: Tile): void {
    if (this.#length === this.#packed.length) {
      const longer = new Int32Array(4 * this.#length);
      longer.set(this.#packed);
      this.#packed = longer;
    }
    this.#packed[this.#length++] = (cell << TILE_BITS) | (before ^ after);
  }

  cells(start: number, end = this.length): Cell[] {
    return Array.from(this.#packed.subarray(start, end), (change) => change >> TILE_BITS);
  }

  /** Makes a stretch of the changes to `tiles`, or takes it back if they have it. */
  flip(tiles: Uint8Array, start: number, end = this.length): void {
    for (let at = start; at < end; at++) {
      const change = this.#packed[at]!;
      tiles[change >> TILE_BITS]! ^= change & TILE_MASK;
    }
  }

  truncate(length: number): void {
    this.#length = length;
  }
}
