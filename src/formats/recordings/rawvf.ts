// RAWVF, the text that recordings are exchanged in: `Key: value` lines, a board, and events.

import { checkBoardSize } from '../../core/board-size.ts';
import type { Cell, Grid } from '../../core/grid.ts';
import { quote } from '../../core/input-error.ts';
import { layoutFromCells, type Layout } from '../../core/layout.ts';
import { message, type MessageId } from '../../messages/message.ts';
import { parseDate } from '../dates.ts';
import { checkAtLine, faultAtLine } from '../faults.ts';
import { PRACTICE, STANDARD, type Mode } from '../modes.ts';
import { CELL_SIZE, type Capture } from '../mouse/events.ts';
import type { Line } from '../text.ts';
import { decodeName } from './names.ts';
import { parseEvents } from './rawvf-events.ts';
import { Lines } from './rawvf-lines.ts';

/** The value and the line of each key, which is in lower case. */
type Fields = ReadonlyMap<string, Line>;

const COLON = 0x3a;
const KEYS =
  /^(width|height|mines|marks|questionmarks|squaresize|superclick|mode|deal|guesses|player|timestamp)\s*:(.*)/is;

export function isRawvf(text: string): boolean {
  return /^[ \t]*board[ \t]*:/im.test(text);
}

export function parseRawvf(bytes: Uint8Array): Capture {
  const lines = new Lines(bytes);
  const fields = readFields(lines);
  const required = (key: string): number => {
    const value = wholeNumber(fields, key);
    if (value !== undefined) return value;
    throw faultAtLine(lines.number, message('format.rawvf.no-field', { key }));
  };
  const grid = { width: required('Width'), height: required('Height') };
  for (const side of ['width', 'height'] as const) {
    const size = { width: 1, height: 1, mines: 0, [side]: grid[side] };
    checkAtLine(lineOf(fields, side), () => checkBoardSize(size));
  }
  const layout = readLayout(lines, grid);
  checkMines(fields, layout);
  return {
    layout,
    events: parseEvents(lines),
    cellSize: cellSizeOf(fields),
    questionMarks: isOn(fields, 'marks') || isOn(fields, 'questionmarks'),
    clickChords: isOn(fields, 'superclick'),
    mode: modeOf(fields),
    player: fields.get('player')?.text ?? '',
    ...parseDate(fields.get('timestamp')?.text ?? ''),
  };
}

/** Reads up to and including `Board:`. Titles, comments and unknown keys are skipped. */
function readFields(lines: Lines): Fields {
  const fields = new Map<string, Line>();
  for (let line = lines.next(); line; line = lines.next()) {
    if (/^board\s*:$/i.test(line.text)) return fields;
    const [, key, value = ''] = KEYS.exec(line.text) ?? [];
    if (key === undefined) continue;
    const name = line.bytes.subarray(line.bytes.indexOf(COLON) + 1);
    const text = /player/i.test(key) ? decodeName(name) : value.trim();
    fields.set(key.toLowerCase(), { number: line.number, text });
  }
  throw faultAtLine(lines.number, message('format.rawvf.no-board'));
}

function lineOf(fields: Fields, key: string): number {
  return fields.get(key.toLowerCase())!.number;
}

function wholeNumber(fields: Fields, key: string): number | undefined {
  const text = fields.get(key.toLowerCase())?.text;
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw faultAtLine(
    lineOf(fields, key),
    message('format.rawvf.number', { key, found: quote(text) }),
  );
}

function isOn(fields: Fields, key: string): boolean {
  const text = fields.get(key)?.text ?? '';
  if (/^(on|true|yes|1)$/i.test(text)) return true;
  if (/^(off|false|no|0|)$/i.test(text)) return false;
  throw faultAtLine(lineOf(fields, key), message('format.rawvf.switch', { found: quote(text) }));
}

function cellSizeOf(fields: Fields): number {
  const size = wholeNumber(fields, 'SquareSize') ?? CELL_SIZE;
  if (size > 0 && size <= 1000) return size;
  throw faultAtLine(
    lineOf(fields, 'SquareSize'),
    message('format.rawvf.square-size', { found: size }),
  );
}

/** `Deal` and `Guesses` are Surefoot's own keys. */
function modeOf(fields: Fields): Mode {
  const mode = fields.get('mode')?.text ?? '';
  if (/recursive/i.test(mode))
    throw faultAtLine(
      lineOf(fields, 'mode'),
      message('format.mode.recursive', { found: quote(mode) }),
    );
  const rule = fields.get('guesses')?.text ?? (/lucky/i.test(mode) ? 'fair' : '');
  const guesses = (['fair', 'strict'] as const).find((known) => known === rule.toLowerCase());
  return {
    ...(/upk|cheat/i.test(mode) ? PRACTICE : STANDARD),
    ...(fields.get('deal')?.text.toLowerCase() === 'no-guess' && { deal: 'no-guess' }),
    ...(guesses && { guesses }),
  };
}

function readLayout(lines: Lines, grid: Grid): Layout {
  const mines: Cell[] = [];
  for (let row = 0; row < grid.height; row++) {
    const cells = readRow(lines, row, grid);
    for (let at = cells.indexOf('*'); at >= 0; at = cells.indexOf('*', at + 1)) {
      mines.push(row * grid.width + at);
    }
  }
  const below = lines.peek();
  if (below && isRow(below.text.replace(/\s/g, ''), grid)) {
    const values = { row: grid.height + 1, height: grid.height };
    throw faultAtLine(below.number, message('format.extra-row', values));
  }
  return checkAtLine(lines.number, () => layoutFromCells(grid, mines));
}

function isRow(cells: string, { width }: Grid): boolean {
  return cells.length === width && /^[\d*]+$/.test(cells);
}

function readRow(lines: Lines, row: number, { width, height }: Grid): string {
  const cells = lines.next()?.text.replace(/\s/g, '');
  const fault = (id: MessageId, found: string | number = ''): Error =>
    faultAtLine(lines.number, message(id, { row: row + 1, width, height, found }));
  if (cells === undefined) throw fault('format.rawvf.no-row');
  if (cells.includes(':')) throw fault('format.rawvf.not-a-row', quote(cells));
  if (cells.length !== width) throw fault('format.row-length', cells.length);
  return cells;
}

/** LlamaSweeper leaves the count out. */
function checkMines(fields: Fields, { mines }: Layout): void {
  const stated = wholeNumber(fields, 'Mines') ?? mines;
  if (stated === mines) return;
  throw faultAtLine(
    lineOf(fields, 'Mines'),
    message('format.mine-count', { expected: stated, found: mines }),
  );
}
