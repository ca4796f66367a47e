import { isBbbvRange, type BbbvRange } from '../core/bbbv-range.ts';
import { formatBoardSize, parseBoardSize, sizeOf, type BoardSize } from '../core/board-size.ts';
import * as dealing from '../core/deal.ts';
import { GRADES, type Grade } from '../core/grade.ts';
import { pointOf, type Cell, type Point } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { layoutFromCells, mineCells, type Layout } from '../core/layout.ts';
import { seededRandom } from '../core/random.ts';
import { dailyBoard } from '../generator/daily.ts';
import { dealNoGuess } from '../generator/no-guess.ts';
import { dealWithinBbbv } from '../generator/within-bbbv.ts';
import { message } from '../messages/message.ts';
import {
  checkCell,
  checkOption,
  checkOptions,
  checkSize,
  checkText,
  isObject,
  refusal,
} from './arguments.ts';

/** Where the mines are, as plain data that survives `JSON.stringify`. */
export interface PlainLayout extends BoardSize {
  readonly mineCells: readonly Point[];
}

/** A layout, with the cell to open first. */
export interface DealtLayout extends PlainLayout {
  readonly start: Point;
  /** Of a no-guess board: the hardest reasoning that it needs. */
  readonly grade?: Grade;
}

/** How `dealLayout` draws. */
export interface DealOptions {
  /** Any text. The same seed and options give the same layout on every machine. */
  readonly seed: string;
  /** The cell that will be opened first. The default is the centre. */
  readonly start?: Point;
  /** The default is `opening`, which becomes `safe` where too few cells are free for one. */
  readonly deal?: dealing.Deal;
  /** With the `no-guess` deal, the hardest reasoning that the board must need. */
  readonly grade?: Grade;
  /** The least and the most 3BV that the board may have. */
  readonly bbbvRange?: readonly [least: number, most: number];
}

/**
 * Deals a layout of a size such as `'30x16x99'`, from 1x1 to 1000x1000. Every layout that the deal
 * allows is equally likely, except on `no-guess` boards too dense or large for that, and in a
 * rare range of 3BV. A `no-guess` layout comes with its grade.
 *
 * @throws InputError if an option is not allowed, or no such board was found.
 */
export function dealLayout(board: BoardSize | string, options: DealOptions): DealtLayout {
  const size = typeof board === 'string' ? parseBoardSize(board) : checkSize(board);
  const given = checkOptions(options);
  const seed = checkText('seed', given.seed);
  const deal = checkOption('deal', given.deal ?? 'opening', dealing.DEALS);
  const { start: point = [size.width >> 1, size.height >> 1] } = given;
  const start = checkCell(size, point);
  const grade = checkGrade(given.grade, deal);
  const range = checkRange(given.bbbvRange);
  return asPlainData(drawLayout(size, { seed, deal, start, grade, range }));
}

/**
 * The daily board of a date such as `'2026-12-25'`: the no-guess board that the app gives everyone
 * on that day.
 *
 * @throws InputError if there is no such date.
 */
export function dailyLayout(date: string): DealtLayout {
  return asPlainData(dailyBoard(checkText('date', date)));
}

interface Draw {
  readonly seed: string;
  readonly deal: dealing.Deal;
  readonly start: Cell;
  readonly grade?: Grade;
  readonly range?: BbbvRange;
}

interface Drawn {
  readonly layout: Layout;
  readonly start: Cell;
  readonly grade?: Grade;
}

/** Like `dealLayout`, in the rules' own terms. */
export function drawLayout(size: BoardSize, { seed, deal, start, grade, range }: Draw): Drawn {
  if (deal !== 'no-guess' && !range) {
    return { layout: dealing.dealLayout(size, deal, start, seededRandom(seed)), start };
  }
  const result = range
    ? dealWithinBbbv({ size, deal, start, seed, grade, range })
    : dealNoGuess(size, start, seed, { grade });
  if (result.found) return { layout: result.layout, start, grade: result.grade };
  const board = formatBoardSize(size);
  if (range && result.reason === 'range') {
    const [least, most] = range;
    throw new InputError(
      'option',
      'bbbvRange',
      message('library.range.none', { board, least, most }),
    );
  }
  const reason =
    result.reason === 'no-room'
      ? message('library.noGuess.noRoom', { board })
      : grade
        ? message('library.noGuess.noneOfGrade', { board, grade })
        : message('library.noGuess.none', { board });
  throw new InputError('no-guess', 'deal', reason);
}

/** From the plain data of the library to what the rules use. */
export function checkLayout(layout: unknown): Layout {
  if (!isObject(layout)) throw refusal('layout', 'layout', 'library.wrong.layout', layout);
  const size = checkSize(layout);
  const points = layout.mineCells;
  if (!Array.isArray(points))
    throw refusal('layout', 'mineCells', 'library.wrong.mineCells', points);
  if (points.length !== size.mines) {
    const counts = { mines: size.mines, listed: points.length };
    throw new InputError('layout', 'mineCells', message('library.mineCount', counts));
  }
  return layoutFromCells(
    size,
    Array.from(points, (point) => checkCell(size, point)),
  );
}

function asPlainData({ layout, start, grade }: Drawn): DealtLayout {
  return {
    ...sizeOf(layout),
    start: pointOf(layout, start),
    mineCells: mineCells(layout).map((mine) => pointOf(layout, mine)),
    ...(grade && { grade }),
  };
}

function checkRange(range: unknown): BbbvRange | undefined {
  if (range === undefined || isBbbvRange(range)) return range;
  throw refusal('option', 'bbbvRange', 'library.wrong.range', range);
}

function checkGrade(grade: unknown, deal: dealing.Deal): Grade | undefined {
  if (grade === undefined) return undefined;
  if (deal === 'no-guess') return checkOption('grade', grade, GRADES);
  throw new InputError('option', 'grade', message('library.gradeNeedsNoGuess', { deal }));
}
