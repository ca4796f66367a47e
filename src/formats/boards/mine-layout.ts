// `.mine` with the mines in it, as the Java game saves it: `m` and `M` are a covered and a flagged
// mine, and `h` is a covered safe cell.

import { pointOf, type Cell } from '../../core/grid.ts';
import { adjacentMines, layoutFromCells, type Layout } from '../../core/layout.ts';
import { isOpen, Tile, tileAt, type Position } from '../../core/position.ts';
import { message } from '../../messages/message.ts';
import type { Content } from '../content.ts';
import { faultAtLine } from '../faults.ts';
import { mineText, parseMineRows } from '../mine.ts';
import type { Line } from '../text.ts';

export function parseMineFile(text: string): Content {
  const { position, rows } = parseMineRows(text);
  const symbols = rows.map((row) => row.text.replace(/\s/g, '')).join('');
  // A typed position may have `h` for `H`, so only a mine shows that the layout is meant.
  const hasLayout = position.mines === 0 ? !/[HFf?]/.test(symbols) : /m/i.test(symbols);
  if (!hasLayout) return { kind: 'position', position };

  const layout = layoutFromCells(position, findMines(symbols, position.mines, rows.at(-1)!));
  checkNumbers(layout, position, rows);
  if (/^[hm]*$/.test(symbols)) return { kind: 'layout', layout };
  // Beside a layout, `F` is only a flag: it may well be on a safe cell.
  const tiles = Uint8Array.from(position.tiles, (tile) =>
    tile === Tile.givenMine ? Tile.flag : tile,
  );
  return { kind: 'layout', layout, position: { ...position, tiles } };
}

export function formatMineLayout(layout: Layout, position?: Position): string {
  return mineText(layout, (cell) => {
    const tile = position ? tileAt(position, cell) : Tile.hidden;
    if (layout.isMine[cell]) return tile === Tile.flag ? 'M' : 'm';
    // A wrong flag is dropped, since a reader of positions would take `F` for a mine.
    return isOpen(tile) ? String(tile) : 'h';
  });
}

/** `F` and `?` count as mines only where the total needs them. */
function findMines(symbols: string, total: number, lastRow: Line): Cell[] {
  const cellsOf = (pattern: RegExp): Cell[] =>
    Array.from(symbols.matchAll(pattern), ({ index }) => index);
  const stated = cellsOf(/m/gi);
  const mines = stated.length === total ? stated : cellsOf(/[mf?]/gi);
  if (mines.length === total) return mines;
  throw faultAtLine(
    lastRow.number,
    message('format.mine.marked', { expected: total, found: stated.length }),
  );
}

function checkNumbers(layout: Layout, position: Position, rows: readonly Line[]): void {
  adjacentMines(layout).forEach((number, cell) => {
    const tile = tileAt(position, cell);
    if (!isOpen(tile) || tile === number) return;
    const [x, y] = pointOf(layout, cell);
    const values = { column: x + 1, expected: number, found: tile };
    throw faultAtLine(rows[y]!.number, message('format.mine.number', values));
  });
}
