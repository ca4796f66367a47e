import {
  checkBoardSize,
  formatBoardSize,
  parseBoardSize,
  type BoardSize,
} from '../core/board-size.ts';
import * as dealing from '../core/deal.ts';
import { GRADES, type Grade } from '../core/grade.ts';
import { checkedCellAt, pointOf, type Cell, type Point } from '../core/grid.ts';
import { checkChoice, InputError } from '../core/input-error.ts';
import { layoutFromCells, mineCells, type Layout } from '../core/layout.ts';
import { seededRandom } from '../core/random.ts';
import { dealNoGuess } from '../generator/no-guess.ts';

/** Where the mines are, as plain data that survives `JSON.stringify`. */
export interface PlainLayout extends BoardSize {
  readonly mineCells: readonly Point[];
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
}

/**
 * Deals a layout of a size such as `'30x16x99'`, from 1x1 to 1000x1000. Every layout that the deal
 * allows is equally likely, except on `no-guess` boards too dense or large for that. A `no-guess`
 * layout comes with its grade.
 *
 * @throws InputError if an option is not allowed, or no `no-guess` board was found.
 */
export function dealLayout(
  board: BoardSize | string,
  options: DealOptions,
): PlainLayout & { readonly start: Point; readonly grade?: Grade } {
  const size = typeof board === 'string' ? parseBoardSize(board) : checkBoardSize(board);
  const seed = checkSeed(options);
  const { start = [size.width >> 1, size.height >> 1] } = options;
  const deal = checkChoice('deal', options.deal ?? 'opening', dealing.DEALS);
  const cell = checkedCellAt(size, start);
  const wanted = checkGrade(options.grade, deal);
  const describe = (layout: Layout): PlainLayout & { start: Point } => ({
    ...size,
    start,
    mineCells: mineCells(layout).map((mine) => pointOf(size, mine)),
  });
  if (deal !== 'no-guess')
    return describe(dealing.dealLayout(size, deal, cell, seededRandom(seed)));
  const { layout, grade } = findNoGuess(size, cell, seed, wanted);
  return { ...describe(layout), grade };
}

/** From the plain data of the library to what the rules use. */
export function checkLayout(layout: PlainLayout): Layout {
  const size = checkBoardSize(layout);
  const cells = layout.mineCells.map((point) => checkedCellAt(size, point));
  if (cells.length === size.mines) return layoutFromCells(size, cells);
  throw new InputError(
    'layout',
    'mineCells',
    `The layout has ${size.mines} mines but lists ${cells.length}.`,
  );
}

function findNoGuess(
  size: BoardSize,
  start: Cell,
  seed: string,
  grade: Grade | undefined,
): { layout: Layout; grade: Grade } {
  const result = dealNoGuess(size, start, seed, { grade });
  if (result.found) return result;
  const board = `${formatBoardSize(size)} board`;
  const message =
    result.reason === 'no-room'
      ? `A no-guess board starts with an opening, and a ${board} has too few free cells for one.`
      : `No no-guess ${board}${grade ? ` of grade ${grade}` : ''} was found within the budget. ` +
        `Try ${grade ? 'another grade' : 'fewer mines'}, or another start or seed.`;
  throw new InputError('no-guess', 'deal', message);
}

/** Callers without types may leave the options out altogether. */
function checkSeed({ seed }: { seed?: unknown } = {}): string {
  if (typeof seed === 'string') return seed;
  throw new InputError('option', 'seed', `The seed must be text, not ${typeof seed}.`);
}

function checkGrade(grade: Grade | undefined, deal: dealing.Deal): Grade | undefined {
  if (grade === undefined) return undefined;
  if (deal === 'no-guess') return checkChoice('grade', grade, GRADES);
  throw new InputError('option', 'grade', `A grade needs the no-guess deal, not ${deal}.`);
}
