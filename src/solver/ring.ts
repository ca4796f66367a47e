// Behind a cut side lies a row of cells that the numbers on that side count. With those rows added
// as covered cells, a crop is an ordinary board to everything that reasons from numbers alone.

import { area, cellAt, contains, pointOf, type Cell, type Point } from '../core/grid.ts';
import { Tile, type Position } from '../core/position.ts';
import { cutSidesOf, type ShownPosition, type Side } from '../core/shown-position.ts';

export class Ringed {
  /** Its mine count means nothing. */
  readonly position: Position;
  readonly shown: ShownPosition;
  readonly #left: number;
  readonly #top: number;

  constructor(shown: ShownPosition) {
    const cut = cutSidesOf(shown);
    const rowsPast = (side: Side): number => (cut.includes(side) ? 1 : 0);
    this.shown = shown;
    this.#left = rowsPast('left');
    this.#top = rowsPast('top');
    const width = this.#left + shown.width + rowsPast('right');
    const height = this.#top + shown.height + rowsPast('bottom');
    const tiles = new Uint8Array(width * height).fill(Tile.hidden);
    this.position = { width, height, mines: 0, tiles };
    for (let cell = 0; cell < area(shown); cell++) tiles[this.fromShown(cell)] = shown.tiles[cell]!;
  }

  fromShown(cell: Cell): Cell {
    const { width } = this.shown;
    const row = Math.floor(cell / width) + this.#top;
    return row * this.position.width + (cell % width) + this.#left;
  }

  /** Counted from the first cell shown, so a cell of the ring may be at -1. */
  pointOf(cell: Cell): Point {
    const [x, y] = pointOf(this.position, cell);
    return [x - this.#left, y - this.#top];
  }

  /** Leaves out the cells of the ring. */
  toShown(cells: readonly Cell[]): Cell[] {
    return cells
      .map((cell) => this.pointOf(cell))
      .filter((point) => contains(this.shown, point))
      .map((point) => cellAt(this.shown, point));
  }

  /** The places of just those cells that are in the ring. */
  beyond(cells: readonly Cell[]): Point[] {
    return cells.map((cell) => this.pointOf(cell)).filter((point) => !contains(this.shown, point));
  }
}
