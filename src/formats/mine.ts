// `.mine`, the position format of JSMinesweeper: a size such as `30x16x99`, then a line for each row.

import { formatBoardSize, parseBoardSize, type BoardSize } from '../core/board-size.ts';
import { area, type Cell } from '../core/grid.ts';
import { quote, type InputError } from '../core/input-error.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import { message } from '../messages/message.ts';
import { checkAtLine, faultAtLine } from './faults.ts';
import { linesOf, rowsOf, type Line } from './text.ts';

// In a file saved in a code page, `×` and a no-break space come as U+FFFD.
const SIZE = /^\d+\s*[x×\uFFFD]\s*\d+\s*[x×\uFFFD]\s*\d+$/i;
const SPACES = /[\s\uFFFD]/g;

const TILES = new Map<string, Tile>([
  ...Array.from('012345678', (digit) => [digit, Number(digit)] as const),
  ['H', Tile.hidden],
  ['F', Tile.givenMine],
  ['f', Tile.givenMine],
  // The rest tell of mines that the player could not see, so they are read as what was on screen.
  ['?', Tile.hidden],
  ['h', Tile.hidden],
  ['m', Tile.hidden],
  ['M', Tile.flag],
]);

export function isMineText(text: string): boolean {
  return linesOf(text).some((line) => SIZE.test(line.text));
}

export function parseMine(text: string): Position {
  return parseMineRows(text).position;
}

/** Lines above the size, such as a title, are skipped, and so is prose below the last row. */
export function parseMineRows(text: string): { position: Position; rows: readonly Line[] } {
  const lines = linesOf(text);
  const sizeAt = lines.findIndex((line) => SIZE.test(line.text));
  if (sizeAt < 0) throw missingSize(lines[0]);
  const size = parseSize(lines[sizeAt]!);
  const rows = lines.slice(sizeAt + 1, sizeAt + 1 + size.height);
  const tiles = new Uint8Array(area(size));
  rows.forEach((line, row) => tiles.set(parseRow(line, row, size), row * size.width));
  if (rows.length < size.height) {
    const values = { found: rows.length, board: formatBoardSize(size), height: size.height };
    throw faultAtLine(lines.at(-1)!.number, message('format.mine.few-rows', values));
  }
  const below = lines[sizeAt + 1 + size.height];
  if (below && isRow(symbolsOf(below), size.width)) {
    const values = { row: size.height + 1, height: size.height };
    throw faultAtLine(below.number, message('format.extra-row', values));
  }
  // A spread would give each position a shape of its own, which slows all that reads it.
  const { width, height, mines } = size;
  return { position: { width, height, mines, tiles }, rows };
}

export function symbolsOf({ text }: Line): string {
  return text.replace(SPACES, '');
}

/** A score or a year is made of a cell's symbols too, so one of another width needs covered cells. */
function isRow(symbols: string, width: number): boolean {
  for (const symbol of symbols) if (!TILES.has(symbol)) return false;
  return symbols.length === width || /hh/i.test(symbols);
}

/** `F` states a fact, so a flag is written as one only if `isProvedMine` vouches for it. */
export function formatMine(position: Position, isProvedMine?: (cell: Cell) => boolean): string {
  const symbolAt = (cell: Cell): string => {
    const tile = tileAt(position, cell);
    if (isOpen(tile)) return String(tile);
    return tile === Tile.givenMine || (tile === Tile.flag && isProvedMine?.(cell)) ? 'F' : 'H';
  };
  return mineText(position, symbolAt);
}

export function mineText(size: BoardSize, symbolAt: (cell: Cell) => string): string {
  return `${[formatBoardSize(size), ...rowsOf(size, symbolAt)].join('\n')}\n`;
}

function parseSize({ number, text }: Line): BoardSize {
  return checkAtLine(number, () => parseBoardSize(text.replaceAll('\uFFFD', 'x')));
}

function parseRow(line: Line, row: number, size: BoardSize): Tile[] {
  const { number } = line;
  const symbols = symbolsOf(line);
  // A row that is far too long is refused without being taken apart.
  const tiles = Array.from(symbols.slice(0, 2 * size.width), (symbol, column) => {
    const tile = TILES.get(symbol);
    if (tile !== undefined) return tile;
    const values = { row: row + 1, column: column + 1, found: quote(symbol) };
    throw faultAtLine(number, message('format.mine.symbol', values));
  });
  if (symbols.length === size.width) return tiles;
  const values = { row: row + 1, found: symbols.length, width: size.width };
  throw faultAtLine(number, message('format.row-length', values));
}

function missingSize(first: Line | undefined): InputError {
  return first
    ? faultAtLine(first.number, message('format.mine.no-size', { found: quote(first.text) }))
    : faultAtLine(1, message('format.mine.empty'));
}
