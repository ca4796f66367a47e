import { cellAt, cellName, pointOf, type Cell, type Grid, type Point } from '../../core/grid.ts';
import type { Message } from '../../messages/message.ts';

/** A board as it is shown. Its `width`, `height` and points are the screen's, not the game's. */
export class Orientation implements Grid {
  readonly width: number;
  readonly height: number;
  readonly turned: boolean;
  readonly #board: Grid;

  /** A turned board has its rows and columns exchanged, so its first cell stays at the top left. */
  constructor(board: Grid, turned: boolean) {
    this.width = turned ? board.height : board.width;
    this.height = turned ? board.width : board.height;
    this.turned = turned;
    this.#board = board;
  }

  /** From the game's point to the screen's, or back. */
  turn([x, y]: Point): Point {
    return this.turned ? [y, x] : [x, y];
  }

  cellAt(column: number, row: number): Cell {
    return cellAt(this.#board, this.turned ? [row, column] : [column, row]);
  }

  pointOf(cell: Cell): Point {
    return this.turn(pointOf(this.#board, cell));
  }

  nameOf(cell: Cell): Message {
    return cellName(this, cellAt(this, this.pointOf(cell)));
  }
}
