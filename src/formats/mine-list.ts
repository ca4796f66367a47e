// The list of mines that most binary formats share: two bytes a mine.

import { checkBoardSize, type BoardSize } from '../core/board-size.ts';
import { area, cellAt, contains, type Cell, type Grid, type Point } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import type { Layout } from '../core/layout.ts';
import type { ByteReader } from './bytes.ts';
import { checkAt } from './faults.ts';

/** How a format writes a cell. The default is x and then y, from 0. */
interface Notation {
  readonly from?: 0 | 1;
  readonly rowFirst?: boolean;
}

/** A byte each for width and height, two for the number of mines, and then the mines. */
export function readBoard(reader: ByteReader, notation?: Notation): Layout {
  const size = readSize(reader, () => ({
    width: reader.u8('the width'),
    height: reader.u8('the height'),
  }));
  return readMines(reader, size, notation);
}

/** The sides, as `readGrid` finds them, and two bytes for the number of mines. */
export function readSize(reader: ByteReader, readGrid: () => Grid): BoardSize {
  const place = `byte ${reader.offset}`;
  const size = { ...readGrid(), mines: reader.u16('the number of mines') };
  return checkAt(place, () => checkBoardSize(size));
}

export function readMines(reader: ByteReader, size: BoardSize, notation?: Notation): Layout {
  const isMine = new Uint8Array(area(size));
  for (let count = 0; count < size.mines; count++) {
    const cell = readCell(reader, size, 'a mine', notation);
    if (isMine[cell]) throw reader.fault('a new mine', 'it is listed twice', reader.offset - 2);
    isMine[cell] = 1;
  }
  return { ...size, isMine };
}

export function readCell(
  reader: ByteReader,
  grid: Grid,
  what: string,
  { from = 0, rowFirst = false }: Notation = {},
): Cell {
  const first = reader.u8(what) - from;
  const second = reader.u8(what) - from;
  const point: Point = rowFirst ? [second, first] : [first, second];
  if (contains(grid, point)) return cellAt(grid, point);
  throw reader.fault(
    `${what} on the ${grid.width}x${grid.height} board`,
    `found row ${point[1] + 1}, column ${point[0] + 1}`,
    reader.offset - 2,
  );
}

/** Refuses to write a board whose sides do not fit in a byte each. */
export function checkSidesFit({ width, height }: Grid, format: string): void {
  if (width <= 255 && height <= 255) return;
  throw new InputError(
    'size',
    'size',
    `${format} holds boards of up to 255 cells a side, and this one is ${width}x${height}.`,
  );
}
