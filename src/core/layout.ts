import { message } from '../messages/message.ts';
import { checkBoardSize, type BoardSize } from './board-size.ts';
import { area, forEachNeighbour, formatGrid, pointOf, type Cell, type Grid } from './grid.ts';
import { InputError } from './input-error.ts';

/** Where the mines are. Only the rules may look; everything else gets a `Position`. */
export interface Layout extends BoardSize {
  /** 1 for a mine and 0 for a safe cell. */
  readonly isMine: Uint8Array;
}

export function layoutFromCells(grid: Grid, cells: readonly Cell[]): Layout {
  const size = checkBoardSize({ width: grid.width, height: grid.height, mines: cells.length });
  const isMine = new Uint8Array(area(size));
  for (const cell of cells) {
    if (isMine[cell]) {
      const place = `[${pointOf(size, cell).join(', ')}]`;
      throw new InputError('layout', place, message('error.layout.mine-twice', { cell: place }));
    }
    isMine[cell] = 1;
  }
  return { ...size, isMine };
}

export function mineCells({ isMine }: Layout): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < isMine.length; cell++) {
    if (isMine[cell]) cells.push(cell);
  }
  return cells;
}

/** For each cell, how many of its neighbours are mines. */
export function adjacentMines(layout: Layout): Uint8Array {
  const counts = new Uint8Array(area(layout));
  const count = (cell: Cell): void => {
    counts[cell]!++;
  };
  for (let cell = 0; cell < counts.length; cell++) {
    if (layout.isMine[cell]) forEachNeighbour(layout, cell, count);
  }
  return counts;
}

/** One bit a cell, row by row, high bit first, with rows not padded. */
export function toBitmap({ isMine }: Layout): Uint8Array {
  const bitmap = new Uint8Array(Math.ceil(isMine.length / 8));
  for (let cell = 0; cell < isMine.length; cell++) {
    if (isMine[cell]) bitmap[cell >> 3]! |= 0x80 >> (cell & 7);
  }
  return bitmap;
}

export function layoutFromBitmap(grid: Grid, bitmap: Uint8Array): Layout {
  const board = formatGrid(checkBoardSize({ ...grid, mines: 0 }));
  const bytes = Math.ceil(area(grid) / 8);
  if (bitmap.length !== bytes) {
    throw new InputError(
      'layout',
      'bitmap',
      message('error.layout.length', { board, expected: bytes, found: bitmap.length }),
    );
  }
  const cells: Cell[] = [];
  for (let cell = 0; cell < bytes * 8; cell++) {
    if (bitmap[cell >> 3]! & (0x80 >> (cell & 7))) cells.push(cell);
  }
  if ((cells.at(-1) ?? 0) >= area(grid)) {
    throw new InputError('layout', 'bitmap', message('error.layout.mine-outside', { board }));
  }
  return layoutFromCells(grid, cells);
}
