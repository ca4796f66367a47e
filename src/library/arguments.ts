// A caller without types can pass anything. These check an argument's shape, so that the checks of
// its value, which trust the types, raise no TypeError.

import { checkBoardSize, type BoardSize, type SizeField } from '../core/board-size.ts';
import { checkedCellAt, type Cell, type Grid } from '../core/grid.ts';
import { checkChoice, InputError, quote, type InputErrorCode } from '../core/input-error.ts';
import { checkLimit } from '../formats/limits.ts';
import { message, type MessageId } from '../messages/message.ts';

const ITEMS_SHOWN = 3;

/** A value as a program would write it, in short. */
function shown(value: unknown): string {
  if (!Array.isArray(value)) return shownAlone(value);
  const items = Array.from(value.slice(0, ITEMS_SHOWN), shownAlone);
  return `[${items.join(', ')}${value.length > ITEMS_SHOWN ? ', …' : ''}]`;
}

function shownAlone(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (typeof value === 'function') return '() => …';
  if (isObject(value)) return Array.isArray(value) ? '[…]' : '{…}';
  return String(value);
}

/** The message may use `{name}`, which is the place, and `{found}`. */
export function refusal(
  code: InputErrorCode,
  place: string,
  id: MessageId,
  value: unknown,
): InputError {
  return new InputError(code, place, message(id, { name: place, found: shown(value) }));
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

/** A number counts as left out, since `positions.map(analyze)` passes each index along. */
export function isLeftOut(value: unknown): boolean {
  return value === undefined || typeof value === 'number';
}

export function checkOptions(options: unknown): Readonly<Record<string, unknown>> {
  if (isLeftOut(options)) return {};
  if (isObject(options) && !Array.isArray(options)) return options;
  throw refusal('option', 'options', 'library.wrong.options', options);
}

export function checkText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw refusal('option', name, 'library.wrong.text', value);
}

export function checkOption<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  return checkChoice(name, typeof value === 'string' ? value : shown(value), choices);
}

export function checkSize(size: unknown): BoardSize {
  if (!isObject(size)) throw refusal('size', 'size', 'library.wrong.size', size);
  return checkBoardSize({
    width: checkSizeField('width', size.width),
    height: checkSizeField('height', size.height),
    mines: checkSizeField('mines', size.mines),
  });
}

function checkSizeField(field: SizeField, value: unknown): number {
  if (typeof value === 'number') return value;
  throw refusal('size', field, 'library.wrong.sizeField', value);
}

export function checkCell(grid: Grid, point: unknown): Cell {
  if (isObject(point) && typeof point[0] === 'number' && typeof point[1] === 'number') {
    return checkedCellAt(grid, [point[0], point[1]]);
  }
  throw refusal('cell', 'cell', 'library.wrong.cell', point);
}

/** The contents of a file. */
export function checkSource(source: unknown): string | Uint8Array {
  if (typeof source === 'string') {
    checkLimit('file', source.length);
    return source;
  }
  if (!ArrayBuffer.isView(source)) throw refusal('file', 'source', 'library.wrong.source', source);
  checkLimit('file', source.byteLength);
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}
