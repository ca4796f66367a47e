// A position as programs pass it in JSON: `rows`, a string for each row and a character for each cell.

import { checkBoardSize } from '../core/board-size.ts';
import type { Grid } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import { Tile } from '../core/position.ts';
import type { ShownPosition } from '../core/shown-position.ts';
import { message, type Message } from '../messages/message.ts';

/** By tile. */
const SYMBOLS = '012345678HFH**FF';

const NO_TILE = 255;
/** By character code. Of the tiles that share a symbol, the first is meant: a flag is no fact. */
const TILES = Uint8Array.from({ length: 128 }, (_, code) => {
  const tile = SYMBOLS.indexOf(String.fromCharCode(code));
  return tile < 0 ? NO_TILE : tile;
});

export function rowsOfPosition({ width, height, tiles }: ShownPosition): string[] {
  return Array.from({ length: height }, (_, y) => {
    let row = '';
    for (let cell = y * width; cell < (y + 1) * width; cell++) row += SYMBOLS[tiles[cell]!]!;
    return row;
  });
}

export function positionOfRows(rows: unknown): Grid & { readonly tiles: Uint8Array } {
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === 'string') || rows.length === 0) {
    throw fault(message('bots.rows.shape'));
  }
  const { width, height } = checkBoardSize({
    width: rows[0]!.length,
    height: rows.length,
    mines: 0,
  });
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) readRow(rows[y]!, y, width, tiles);
  return { width, height, tiles };
}

function readRow(row: string, y: number, width: number, tiles: Uint8Array): void {
  if (row.length !== width) {
    throw fault(message('format.row-length', { row: y + 1, found: row.length, width }));
  }
  for (let x = 0; x < width; x++) {
    const tile = TILES[row.charCodeAt(x)] ?? NO_TILE;
    if (tile > Tile.givenMine) {
      throw fault(
        message('bots.rows.symbol', { row: y + 1, column: x + 1, found: quote(row[x]!) }),
      );
    }
    tiles[y * width + x] = tile;
  }
}

function fault(reason: Message): InputError {
  return new InputError('position', 'rows', reason);
}
