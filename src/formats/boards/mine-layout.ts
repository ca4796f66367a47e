// `.mine` with the mines in it. The Java game saves `m` and `M` for a covered and a flagged mine, and
// `h` for a covered safe cell. JSMinesweeper plays a file with `?`, `F` or `M` for a mine, and `H`.

import { pointOf, type Cell } from '../../core/grid.ts';
import type { InputError } from '../../core/input-error.ts';
import { adjacentMines, layoutFromCells, type Layout } from '../../core/layout.ts';
import { isOpen, Tile, tileAt, type Position } from '../../core/position.ts';
import { message } from '../../messages/message.ts';
import type { Content } from '../content.ts';
import { faultAtLine } from '../faults.ts';
import { mineText, parseMineRows, symbolsOf } from '../mine.ts';
import type { Line } from '../text.ts';

export function parseMineFile(text: string): Content {
  const { position, rows } = parseMineRows(text);
  const symbols = rows.map(symbolsOf).join('');
  const layout = findLayout(symbols, position, rows);
  if (!layout) return { kind: 'position', position };
  if (/^[hm]*$/.test(symbols)) return { kind: 'layout', layout };
  if (!/m/i.test(symbols)) return { kind: 'layout', layout, position };
  // In the Java game's files, `F` is only a flag: it may well be on a safe cell.
  const tiles = Uint8Array.from(position.tiles, (tile) =>
    tile === Tile.givenMine ? Tile.flag : tile,
  );
  return { kind: 'layout', layout, position: { ...position, tiles } };
}

export function formatMineLayout(layout: Layout, position?: Pick<Position, 'tiles'>): string {
  return mineText(layout, (cell) => {
    const tile = position ? tileAt(position, cell) : Tile.hidden;
    if (layout.isMine[cell]) return tile === Tile.flag ? 'M' : 'm';
    // A wrong flag is dropped, since a reader of positions would take `F` for a mine.
    return isOpen(tile) ? String(tile) : 'h';
  });
}

export function formatForJsMinesweeper(layout: Layout): string {
  return mineText(layout, (cell) => (layout.isMine[cell] ? '?' : 'H'));
}

/**
 * Only `m` is sure to mean a layout. The other symbols also serve in positions, so a file whose
 * marks do not make a layout is one of those.
 */
function findLayout(
  symbols: string,
  position: Position,
  rows: readonly Line[],
): Layout | undefined {
  const cellsOf = (pattern: RegExp): Cell[] =>
    Array.from(symbols.matchAll(pattern), ({ index }) => index);
  const isFromJavaGame = position.mines === 0 ? !/[HFf?]/.test(symbols) : /m/i.test(symbols);
  // With open cells, `F` and `?` alone may add up by chance.
  if (/\d/.test(symbols) && !isFromJavaGame) return undefined;

  const isMeant = symbols.includes('m');
  const stated = cellsOf(/m/gi);
  // `F` and `?` count as mines only where the total needs them.
  const mines = stated.length === position.mines ? stated : cellsOf(/[mf?]/gi);
  if (mines.length !== position.mines) {
    if (!isMeant) return undefined;
    const values = { expected: position.mines, found: stated.length };
    throw faultAtLine(rows.at(-1)!.number, message('format.mine.marked', values));
  }
  const layout = layoutFromCells(position, mines);
  const fault = findWrongNumber(layout, position, rows);
  if (fault && isMeant) throw fault;
  return fault ? undefined : layout;
}

function findWrongNumber(
  layout: Layout,
  position: Position,
  rows: readonly Line[],
): InputError | undefined {
  const numbers = adjacentMines(layout);
  const cell = numbers.findIndex((number, at) => {
    const tile = tileAt(position, at);
    return isOpen(tile) && tile !== number;
  });
  if (cell < 0) return undefined;
  const [x, y] = pointOf(layout, cell);
  const values = { column: x + 1, expected: numbers[cell]!, found: tileAt(position, cell) };
  return faultAtLine(rows[y]!.number, message('format.mine.number', values));
}
