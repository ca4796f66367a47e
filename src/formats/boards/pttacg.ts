// The PTTACG string of the ZiNi calculator and LlamaSweeper: `?b=SIZE&m=MINES`, alone or in a URL.

import { checkBoardSize } from '../../core/board-size.ts';
import { area, formatGrid, type Cell, type Grid } from '../../core/grid.ts';
import { quote } from '../../core/input-error.ts';
import { layoutFromCells, type Layout } from '../../core/layout.ts';
import { message } from '../../messages/message.ts';
import { checkAtLine, faultAtLine } from '../faults.ts';
import { linesOf } from '../text.ts';

const GRIDS = new Map<string, Grid>([
  ['1', { width: 9, height: 9 }],
  ['2', { width: 16, height: 16 }],
  ['3', { width: 30, height: 16 }],
]);
const CELLS_A_DIGIT = 5;

/**
 * A field starts a line, or follows `?`, `#` or `&`, which a web page writes as `&amp;`. A bracket
 * or a stop after it belongs to the text around the link.
 */
const SIZE = /(?:^|[?#&;\s])b=([^&#\s"'<>)\].,]*)/i;
const MINES = /(?:^|[?#&;\s])m=([^&#\s"'<>)\].,]*)/i;

export function isPttacg(text: string): boolean {
  return SIZE.test(text);
}

export function parsePttacg(text: string): Layout {
  for (const line of linesOf(text)) {
    const size = SIZE.exec(line.text)?.[1];
    if (size === undefined) continue;
    const grid = parseGrid(size, line.number);
    const digits = MINES.exec(line.text)?.[1];
    if (digits === undefined) throw faultAtLine(line.number, message('format.pttacg.no-mines'));
    const mines = parseMines(digits, grid, line.number);
    return checkAtLine(line.number, () => layoutFromCells(grid, mines));
  }
  throw faultAtLine(1, message('format.pttacg.no-size'));
}

export function makePttacg(layout: Layout): string {
  let digits = '';
  for (let first = 0; first < area(layout); first += CELLS_A_DIGIT) {
    let value = 0;
    for (let cell = first; cell < first + CELLS_A_DIGIT; cell++) {
      value = value * 2 + (layout.isMine[cell] ?? 0);
    }
    digits += value.toString(32);
  }
  return `?b=${gridCode(layout)}&m=${digits}`;
}

function gridCode({ width, height }: Grid): string {
  for (const [code, grid] of GRIDS) {
    if (grid.width === width && grid.height === height) return code;
  }
  const { length } = String(Math.max(width, height));
  return [width, height].map((side) => String(side).padStart(length, '0')).join('');
}

function parseGrid(text: string, line: number): Grid {
  const known = GRIDS.get(text);
  if (known) return known;
  if (!/^\d{2,8}$/.test(text)) {
    throw faultAtLine(line, message('format.pttacg.size', { found: quote(text) }));
  }
  const half = text.length >> 1;
  const size = { width: Number(text.slice(0, half)), height: Number(text.slice(half)), mines: 0 };
  return checkAtLine(line, () => checkBoardSize(size));
}

function parseMines(digits: string, grid: Grid, line: number): Cell[] {
  const stray = /[^\da-v]/iu.exec(digits)?.[0];
  if (stray !== undefined) {
    throw faultAtLine(line, message('format.pttacg.digit', { found: quote(stray) }));
  }
  const length = Math.ceil(area(grid) / CELLS_A_DIGIT);
  if (digits.length !== length) {
    const values = { board: formatGrid(grid), expected: length, found: digits.length };
    throw faultAtLine(line, message('format.pttacg.length', values));
  }
  const mines: Cell[] = [];
  for (let cell = 0; cell < length * CELLS_A_DIGIT; cell++) {
    const value = parseInt(digits.charAt(Math.floor(cell / CELLS_A_DIGIT)), 32);
    if (value & (16 >> (cell % CELLS_A_DIGIT))) mines.push(cell);
  }
  if ((mines.at(-1) ?? 0) < area(grid)) return mines;
  throw faultAtLine(line, message('error.link.last-character'));
}
