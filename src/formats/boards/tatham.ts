// A game ID of Mines, in Simon Tatham's puzzles: `9x9:4,4,m` and the mines in hex.

import { _SHA1 as Sha1 } from '@noble/hashes/legacy.js';
import { concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { checkBoardSize } from '../../core/board-size.ts';
import { area, checkedCellAt, formatGrid, type Cell } from '../../core/grid.ts';
import { InputError } from '../../core/input-error.ts';
import { layoutFromCells, type Layout } from '../../core/layout.ts';
import { message, type Message } from '../../messages/message.ts';

/** An ID with `r` after its colon, or with `#` in its place, has only a seed. */
const GAME_ID =
  /\b(\d{1,7})x(\d{1,7})(?:n\d{1,7})?a?(?::(\d{1,7}),(\d{1,7}),([um])([\da-f]*)|:r\d+,|#\d{6})/i;

/** Nothing if the text has no ID. */
export function findTathamId(text: string): { layout: Layout; start: Cell } | undefined {
  const [id, width, height, x, y, form, hex] = GAME_ID.exec(text) ?? [];
  if (id === undefined) return undefined;
  if (hex === undefined) throw fault(message('format.tatham.seed'));
  const grid = checkBoardSize({ width: Number(width), height: Number(height), mines: 0 });
  const cells = area(grid);
  const expected = Math.ceil(cells / 4);
  if (hex.length !== expected) {
    const values = { board: formatGrid(grid), expected, found: hex.length };
    throw fault(message(hex.length < expected ? 'error.link.short' : 'error.link.long', values));
  }
  const bitmap = hexToBytes(hex.length % 2 === 0 ? hex : `${hex}0`);
  if (form!.toLowerCase() === 'm') unmask(bitmap, cells);
  const mines = Array.from({ length: cells }, (_, cell) => cell).filter(
    (cell) => bitmap[cell >> 3]! & (0x80 >> (cell & 7)),
  );
  const start = checkedCellAt(grid, [Number(x), Number(y)]);
  if (mines.includes(start)) throw fault(message('error.link.start', { start: `${x!},${y!}` }));
  return { layout: layoutFromCells(grid, mines), start };
}

/** Each half of the bitmap is hidden under hashes of the other. */
function unmask(bitmap: Uint8Array, bits: number): void {
  const half = bitmap.length >> 1;
  const [first, second] = [bitmap.subarray(0, half), bitmap.subarray(half)];
  applyMask(second, first);
  bitmap[bitmap.length - 1]! &= 0xff << (bitmap.length * 8 - bits);
  applyMask(first, second);
}

function applyMask(target: Uint8Array, seed: Uint8Array): void {
  const seeded = new Sha1().update(seed);
  const blocks = Array.from({ length: Math.ceil(target.length / seeded.outputLen) }, (_, counter) =>
    seeded
      .clone()
      .update(utf8ToBytes(String(counter)))
      .digest(),
  );
  const mask = concatBytes(...blocks);
  for (let at = 0; at < target.length; at++) target[at]! ^= mask[at]!;
}

function fault(reason: Message): InputError {
  return new InputError('link', 'game ID', reason);
}
