import { message, type Message } from '../messages/message.ts';
import { InputError, quote } from './input-error.ts';

/** How many columns and rows a board has. */
export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** A cell's index, `y * width + x`. */
export type Cell = number;

/** A cell as programs outside see it: column and row, from 0. */
export type Point = readonly [x: number, y: number];

export function area(grid: Grid): number {
  return grid.width * grid.height;
}

/** Such as `30x16`. */
export function formatGrid({ width, height }: Grid): string {
  return `${width}x${height}`;
}

export function contains(grid: Grid, [x, y]: Point): boolean {
  return x >= 0 && x < grid.width && y >= 0 && y < grid.height;
}

export function cellAt(grid: Grid, [x, y]: Point): Cell {
  return y * grid.width + x;
}

export function pointOf(grid: Grid, cell: Cell): Point {
  return [cell % grid.width, Math.floor(cell / grid.width)];
}

/** The square of the straight-line distance, which orders cells as the distance does. */
export function squaredDistance(grid: Grid, from: Cell, to: Cell): number {
  const across = (from % grid.width) - (to % grid.width);
  const down = Math.floor(from / grid.width) - Math.floor(to / grid.width);
  return across * across + down * down;
}

/** A cell as people are told of it, counting from 1. */
export function cellName(grid: Grid, cell: Cell): Message {
  const [x, y] = pointOf(grid, cell);
  return message('cell', { row: y + 1, column: x + 1 });
}

/** Like `cellAt`, for a point that comes from outside. */
export function checkedCellAt(grid: Grid, point: Point): Cell {
  const [x, y] = point;
  if (Number.isInteger(x) && Number.isInteger(y) && contains(grid, point)) {
    return cellAt(grid, point);
  }
  const cell = `[${x}, ${y}]`;
  const values = { cell, lastX: grid.width - 1, lastY: grid.height - 1 };
  throw new InputError('cell', cell, message('error.cell.outside', values));
}

export function parsePoint(text: string): Point {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (!match) {
    throw new InputError('cell', 'cell', message('error.cell.text', { found: quote(text) }));
  }
  return [Number(match[1]), Number(match[2])];
}

/** Visits the up to eight cells around `cell`, row by row, without allocating. */
export function forEachNeighbour(grid: Grid, cell: Cell, visit: (neighbour: Cell) => void): void {
  const { width, height } = grid;
  const x = cell % width;
  const y = (cell - x) / width;
  const left = Math.max(x - 1, 0);
  const right = Math.min(x + 1, width - 1);
  const bottom = Math.min(y + 1, height - 1);
  for (let row = Math.max(y - 1, 0); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (row !== y || column !== x) visit(row * width + column);
    }
  }
}

export function neighbours(grid: Grid, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  forEachNeighbour(grid, cell, (neighbour) => cells.push(neighbour));
  return cells;
}
