import { checkBoardSize, parseBoardSize, type BoardSize } from '../core/board-size.ts';
import * as dealing from '../core/deal.ts';
import { checkedCellAt, pointOf, type Point } from '../core/grid.ts';
import { checkChoice, InputError } from '../core/input-error.ts';
import { mineCells } from '../core/layout.ts';
import { seededRandom } from '../core/random.ts';

/** Where the mines are, as plain data that survives `JSON.stringify`. */
export interface Layout extends BoardSize {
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
}

/**
 * Deals a layout of a size such as `'30x16x99'`, from 1x1 to 1000x1000. Every layout that the deal
 * allows is equally likely.
 *
 * @throws InputError if the size, the start or the deal is not allowed.
 */
export function dealLayout(
  board: BoardSize | string,
  options: DealOptions,
): Layout & { readonly start: Point } {
  const size = typeof board === 'string' ? parseBoardSize(board) : checkBoardSize(board);
  const { seed, start = [size.width >> 1, size.height >> 1], deal = 'opening' } = options;
  const layout = dealing.dealLayout(
    size,
    checkChoice('deal', deal, dealing.DEALS),
    checkedCellAt(size, start),
    seededRandom(checkSeed(seed)),
  );
  return { ...size, start, mineCells: mineCells(layout).map((cell) => pointOf(size, cell)) };
}

function checkSeed(seed: unknown): string {
  if (typeof seed === 'string') return seed;
  throw new InputError('option', 'seed', `The seed must be text, not ${typeof seed}.`);
}
