// Finds the rows of a position among the other lines of a post.

import { checkBoardSize } from '../../core/board-size.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { message } from '../../messages/message.ts';
import { splitCells, type Rows } from './cells.ts';
import { findRowLabels, labelsColumns, withoutRowLabel } from './labels.ts';
import { isNumber, isSymbol, meaningsOf } from './symbols.ts';
import { bareField } from './unwrap.ts';

export interface Table {
  readonly rows: Rows;
  /** Whether labels of rows or columns were left out. */
  readonly hadLabels: boolean;
}

export interface Post {
  /** The ways to take the rows: more than one if what may be labels could also be cells. */
  readonly tables: readonly Table[];
  /** All the other lines. */
  readonly prose: readonly string[];
}

/** Lines that are next to each other, by their indexes. */
type Block = number[];

const BRACKETS_ALONE = /^[ ,;]*[[\](){}][[\](){} ,;]*$/;
const SIZE_LINE = /^(\d+)( ?[x×] ?| )(\d+)(?:\2\d+)?$/i;
const REMARK = /^(?:[A-Z]?[a-z]+[.?!]*|[.?!]+|-+|_+|\*+)$/;
const RULE = /^[\s|,;"+:=\u2500-\u257F-]+$/;
const SURELY_RULE = /[=\u2500-\u257F]|\+-|-\+|\| ?:?--|:-|-:|---"?[,;\t|]"?-/;

/** Nothing if no lines look like rows. */
export function findPost(all: readonly string[]): Post | undefined {
  const lines = withoutListBrackets(all);
  const blocks = blocksOf(lines).map((block) => withoutStrays(block, lines));
  const sizeOf = (block: Block): number => block.reduce((sum, at) => sum + lines[at]!.length, 0);
  const boards = blocks.filter((block) => block.length > 1);
  if (boards.length > 1) throw fault(message('typed.several', { count: boards.length }));
  const block = boards[0] ?? blocks.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
  if (!block) return undefined;
  checkNeighbours(block, lines);
  const inBlock = new Set(block);
  return {
    tables: tablesOf(block, lines),
    prose: lines.filter((line, at) => !inBlock.has(at) && line.trim() !== ''),
  };
}

/** The rows of an array follow each other, whatever brackets and blank lines lay between them. */
function withoutListBrackets(lines: readonly string[]): readonly string[] {
  if (!lines.includes('[')) return lines;
  return lines.filter((line) => !BRACKETS_ALONE.test(line) && !/^[ ,;]*$/.test(line));
}

function isRule(line: string): boolean {
  return RULE.test(line) && SURELY_RULE.test(line);
}

function isRow(line: string): boolean {
  const hasOnlyCells = (text: string): boolean =>
    text
      .split(/[\s,;|]+/)
      .map(bareField)
      .every((field) => isSymbol(field) || Array.from(field).every(isSymbol));
  return hasOnlyCells(line) || hasOnlyCells(withoutRowLabel(line) || line);
}

/** `4x3x3` or `4 3` could be a row, unless the next line is of another length, or as wide as it says. */
function isSizeLine(lines: readonly string[], at: number): boolean {
  const [, width, gap] = SIZE_LINE.exec(lines[at]!.trim()) ?? [];
  if (width === undefined) return false;
  const next = lengthOf(lines[at + 1]);
  const isOdd = next !== lengthOf(lines[at]) && (gap !== ' ' || next > 3);
  return isOdd || (gap !== ' ' && next === Number(width) && !/x/i.test(lines[at + 1]!));
}

/** Rules do not end a block. Nor do blank lines beside a row that would be left alone. */
function blocksOf(lines: readonly string[]): Block[] {
  const runs: { rows: Block; followsGap: boolean }[] = [];
  let before: 'row' | 'gap' | 'prose' = 'prose';
  for (const [at, line] of lines.entries()) {
    if (isRule(line)) continue;
    if (line.trim() === '' && !(before === 'row' && line.includes('\t'))) {
      if (before === 'row') before = 'gap';
    } else if (
      line.trim() !== '' &&
      (!isRow(line) || (before !== 'row' && isSizeLine(lines, at)))
    ) {
      before = 'prose';
    } else {
      if (before !== 'row') runs.push({ rows: [], followsGap: before === 'gap' });
      runs.at(-1)!.rows.push(at);
      before = 'row';
    }
  }
  const blocks: Block[] = [];
  for (const [index, { rows, followsGap }] of runs.entries()) {
    const last = runs[index - 1]?.rows ?? [];
    const alone = [last, rows].filter((run) => run.length === 1).length;
    const goesOn =
      followsGap &&
      (alone === 2 || (alone === 1 && lengthOf(lines[last.at(-1)!]) === lengthOf(lines[rows[0]!])));
    if (goesOn) for (const at of rows) blocks.at(-1)!.push(at);
    else blocks.push([...rows]);
  }
  return blocks;
}

function lengthOf(line = ''): number {
  return Array.from(line.replace(/\s/g, '')).length;
}

/** "Hmm..." and an underline are made of cells' symbols, but not of those that the rows use. */
function withoutStrays(block: Block, lines: readonly string[]): Block {
  const symbolsIn = (at: number): string[] => Array.from(lines[at]!.replace(/\s/g, ''));
  const numbered = block.filter((at) => symbolsIn(at).some(isNumber));
  const model = numbered.at(-1);
  if (model === undefined) return block;
  const used = new Set(numbered.flatMap(symbolsIn));
  const { length } = symbolsIn(model);
  const lastFilled = block.findLast((at) => lines[at]!.trim() !== '')!;
  return block.filter((at) => {
    const symbols = symbolsIn(at);
    if (at > lastFilled) return false;
    if (symbols.length === length || symbols.some(isNumber)) return true;
    const isUnderline = symbols.length > length && /^\s*(?:-+|_+)\s*$/.test(lines[at]!);
    const isRemark = REMARK.test(lines[at]!.trim()) && symbols.some((symbol) => !used.has(symbol));
    return !isUnderline && !isRemark;
  });
}

/** A row with one cell that is not known must not pass for prose, and be dropped. */
function checkNeighbours(block: Block, lines: readonly string[]): void {
  const rows = block.map((at) => lines[at]!);
  for (const line of [lines[block[0]! - 1] ?? '', lines[block.at(-1)! + 1] ?? '']) {
    if (isRule(line) || labelsColumns(line) !== 'no') continue;
    const found = strangerIn(line, rows, fieldsOf) ?? strangerIn(line, rows, charactersOf);
    if (found !== undefined) {
      throw fault(message('typed.symbol', { row: quote(line.trim()), found: quote(found) }));
    }
  }
}

function charactersOf(line: string): string[] {
  return Array.from(line.replace(/[\s,;|"']/g, ''));
}

/** None if the line numbers the columns after a word for its corner. */
function fieldsOf(line: string): string[] {
  const fields = line.split(/[\t,;|]/).map(bareField);
  return labelsColumns(fields.slice(1).join()) === 'no' ? fields.filter(Boolean) : [];
}

/** The first unknown cell of a line that is as long as a row, and is mostly of the rows' cells. */
function strangerIn(
  line: string,
  rows: readonly string[],
  cellsOf: (line: string) => string[],
): string | undefined {
  const [cells, known] = [cellsOf(line), rows.map(cellsOf)];
  const used = new Set(known.flat());
  const isAlike =
    [known[0]!.length, known.at(-1)!.length].includes(cells.length) &&
    cells.filter((cell) => used.has(cell)).length * 2 >= cells.length;
  return isAlike ? cells.find((cell) => !isSymbol(cell)) : undefined;
}

function tablesOf(block: Block, lines: readonly string[]): Table[] {
  const texts = block.map((at) => lines[at]!);
  const heading = texts.length > 1 ? labelsColumns(texts[0]!) : 'no';
  const isFooted = texts.length > 2 && labelsColumns(texts.at(-1)!) !== 'no';
  const inner = texts.slice(heading === 'no' ? 0 : 1, isFooted ? -1 : undefined);
  // A footing is told from a last row by the labels that go with it.
  const body = findRowLabels(inner) ? inner : texts.slice(heading === 'no' ? 0 : 1);
  const beside = findRowLabels(body);
  const hasHeading = heading !== 'no' || body.length < texts.length;
  if (!beside && !hasHeading) return [tableOf(texts, false)];

  const above = lines.slice(0, block[0]).findLast((line) => !isRule(line)) ?? '';
  const below = lines.slice(block.at(-1)! + 1).find((line) => !isRule(line)) ?? '';
  const isRuledOff =
    hasHeading && isRule(lines[block[0]! + 1] ?? '') && !isRule(lines[block[1]! + 1] ?? '');
  const isCertain =
    heading === 'yes' ||
    isRuledOff ||
    (beside &&
      (beside.areCertain ||
        hasHeading ||
        [above, below].some((line) => labelsColumns(line) === 'yes')));
  if (isCertain) return [tableOf(beside?.lines ?? body, true)];
  const isPacked = !/\S[\s,;|]+\S/.test(texts[0]!);
  const plain = tableOf(texts, false);
  return isPacked || plain.rows[0]!.length < 3
    ? [plain]
    : [plain, tableOf(beside?.lines ?? body, true)];
}

function tableOf(lines: readonly string[], hadLabels: boolean): Table {
  const rows = splitCells(lines);
  const width = rows[0]!.length;
  for (const [index, row] of rows.entries()) {
    const found = row.find((cell) => !isSymbol(cell));
    if (found !== undefined) {
      throw fault(
        message('typed.symbol', { row: quote(lines[index]!.trim()), found: quote(found) }),
      );
    }
    if (row.length !== width) {
      throw fault(message('typed.ragged', { row: index + 1, found: row.length, width }));
    }
  }
  checkBoardSize({ width, height: rows.length, mines: 0 });
  return { rows: withoutPadding(rows), hadLabels };
}

/**
 * A spreadsheet leaves empty rows, and a last empty column. They are cells only in a table that has
 * no other symbol for a cover, or where they could be open ground.
 */
function withoutPadding(rows: Rows): Rows {
  const isCover = (cell = ''): boolean => cell !== '' && meaningsOf(cell)[0] === 'covered';
  const filled = rows.filter((row) => row.some(Boolean));
  if (!filled.some((row) => row.some(isCover))) return rows;
  const isSpare =
    filled.every((row) => row.at(-1) === '') && filled.some((row) => isCover(row.at(-2)));
  const trimmed = (all: Rows): Rows => (isSpare ? all.map((row) => row.slice(0, -1)) : all);
  return trimmed(trimmed(filled).some((row) => row.includes('')) ? rows : filled);
}

function fault(reason: InputError['reason']): InputError {
  return new InputError('file', 'rows', reason);
}
