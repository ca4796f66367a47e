// Splits the lines of a table into cells, by whatever parts them.

import { checkBoardSize } from '../../core/board-size.ts';
import { isSymbol } from './symbols.ts';
import { bareField } from './unwrap.ts';

export type Rows = readonly (readonly string[])[];

const SEPARATORS = ['\t', ';', ',', '|'];

/** A blank cell is the empty string. The rows may differ in length. */
export function splitCells(lines: readonly string[]): Rows {
  const separator = SEPARATORS.find((each) => lines.some((line) => partsCells(line, each)));
  if (separator !== undefined) return splitAt(separator, lines);
  const unframed = lines.map((line) => line.replace(/^\s*\||[|,;]\s*$/g, '').replaceAll('\t', ''));
  const words = unframed.map((line) => line.trim().split(/\s+/).map(bareField));
  const areSymbols = words.every((row) => row.every(isSymbol));
  // Cells of unequal widths have no columns to go by.
  const isUneven = areSymbols && unframed.some((line) => /\S\S/u.test(line));
  if (isUneven) return words;
  const aligned = splitByColumn(unframed);
  const packed = unframed.map((line) => Array.from(line.replace(/\s/g, '')));
  if (!hasBlanks(aligned)) return aligned;
  return isRectangle(packed) && !areBlanksMeant(unframed) ? packed : padded(aligned);
}

/** A bar at either end may be only a frame, and a tab at the start only an indent. */
function partsCells(line: string, separator: string): boolean {
  const inside = line.trim().slice(1, -1);
  return inside.includes(separator) && line.split(separator).map(bareField).every(isSymbol);
}

function splitAt(separator: string, lines: readonly string[]): Rows {
  if (separator === '|') {
    const isFramed = (edge: RegExp): boolean => lines.every((line) => edge.test(line.trim()));
    const [start, end] = [isFramed(/^\|/) ? 1 : 0, isFramed(/\|$/) ? -1 : undefined];
    return lines.map((line) => line.split('|').slice(start, end).map(bareField));
  }
  const rows = lines.map((line) => line.split(separator).map(bareField));
  // A program may end each cell with a comma, or each row but the last.
  const width = rows[0]!.length - 1;
  const isEnded =
    separator !== '\t' &&
    rows.every(
      (row) => row.length <= width + 1 && !row[width] && !row.slice(0, width).includes(''),
    );
  const cells = isEnded ? rows.map((row) => row.slice(0, width)) : rows;
  return hasBlanks(cells) ? padded(cells) : cells;
}

/** Cells stand at even distances, and a gap where one could stand is a blank cell. */
function splitByColumn(lines: readonly string[]): Rows {
  const rows = lines.map((line) => Array.from(line.trimEnd()));
  const used = new Set<number>();
  for (const row of rows) row.forEach((symbol, at) => symbol !== ' ' && used.add(at));
  const [first = 0, ...others] = [...used].sort((a, b) => a - b);
  const pitch = others.reduce((step, at) => greatestDivisor(step, at - first), 0) || 1;
  return rows.map((row) =>
    row.filter((_, at) => at >= first && (at - first) % pitch === 0).map((each) => each.trim()),
  );
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Lines of one length were laid out with care. Otherwise a stray space is likelier than a cell. */
function areBlanksMeant(lines: readonly string[]): boolean {
  return isRectangle(lines.map((line) => Array.from(line)));
}

function hasBlanks(rows: Rows): boolean {
  return rows.some((row) => row.includes(''));
}

function isRectangle(rows: Rows): boolean {
  return rows.every((row) => row.length === rows[0]!.length);
}

/** Editors drop the blanks at the end of a line. */
function padded(rows: Rows): Rows {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkBoardSize({ width, height: rows.length, mines: 0 });
  return rows.map((row) => Array.from({ length: width }, (_, x) => row[x] ?? ''));
}
