// The list of mines that most binary formats share: two bytes a mine.

import { checkBoardSize, type BoardSize } from '../core/board-size.ts';
import {
  area,
  cellAt,
  contains,
  formatGrid,
  type Cell,
  type Grid,
  type Point,
} from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import type { Layout } from '../core/layout.ts';
import { message } from '../messages/message.ts';
import type { ByteReader } from './bytes.ts';
import { checkAtByte, faultAtByte } from './faults.ts';

/** How a format writes a cell. The default is x and then y, from 0. */
interface Notation {
  readonly from?: 0 | 1;
  readonly rowFirst?: boolean;
}

/** A byte each for width and height, two for the number of mines, and then the mines. */
export function readBoard(reader: ByteReader, notation?: Notation): Layout {
  const size = readSize(reader, () => ({
    width: reader.u8(),
    height: reader.u8(),
  }));
  return readMines(reader, size, notation);
}

/** The sides, as `readGrid` finds them, and two bytes for the number of mines. */
export function readSize(reader: ByteReader, readGrid: () => Grid): BoardSize {
  const at = reader.offset;
  const size = { ...readGrid(), mines: reader.u16() };
  return checkAtByte(at, () => checkBoardSize(size));
}

export function readMines(reader: ByteReader, size: BoardSize, notation?: Notation): Layout {
  reader.part = 'mines';
  const isMine = new Uint8Array(area(size));
  for (let count = 0; count < size.mines; count++) {
    const cell = readCell(reader, size, notation);
    if (isMine[cell]) throw faultAtByte(reader.offset - 2, message('format.mine-twice'));
    isMine[cell] = 1;
  }
  return { ...size, isMine };
}

export function readCell(
  reader: ByteReader,
  grid: Grid,
  { from = 0, rowFirst = false }: Notation = {},
): Cell {
  const first = reader.u8() - from;
  const second = reader.u8() - from;
  const point: Point = rowFirst ? [second, first] : [first, second];
  if (contains(grid, point)) return cellAt(grid, point);
  const values = { board: formatGrid(grid), row: point[1] + 1, column: point[0] + 1 };
  throw faultAtByte(reader.offset - 2, message('format.cell-outside', values));
}

/** Refuses to write a board whose sides do not fit in a byte each. */
export function checkSidesFit(grid: Grid, format: string): void {
  if (grid.width <= 255 && grid.height <= 255) return;
  throw new InputError(
    'size',
    'size',
    message('format.sides', { format, board: formatGrid(grid) }),
  );
}
