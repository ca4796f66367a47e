// Boards whose 3BV lies in a range. A common range is met by dealing again and again, which leaves
// every such layout equally likely. A rare one is reached by moving one mine at a time.

import type { BbbvRange } from '../core/bbbv-range.ts';
import type { BoardSize } from '../core/board-size.ts';
import { dealLayout, possibleDeal, type Deal } from '../core/deal.ts';
import type { Grade } from '../core/grade.ts';
import { area, neighbours, type Cell } from '../core/grid.ts';
import { mineCells, type Layout } from '../core/layout.ts';
import { seededRandom, type Random } from '../core/random.ts';
import { surveyLayout } from '../core/survey.ts';
import { dealNoGuess, type NoGuessOptions } from './no-guess.ts';
import { gradeLayout } from './playthrough.ts';

export interface RangeOrder extends NoGuessOptions {
  readonly size: BoardSize;
  readonly deal: Deal;
  readonly start: Cell;
  readonly seed: string;
  readonly range: BbbvRange;
}

interface Board {
  readonly layout: Layout;
  /** Of a no-guess board. */
  readonly grade?: Grade;
}

/** `range`: the search gave up on the 3BV. The others are those of the no-guess deal. */
export type SearchFailure = 'range' | 'no-room' | 'budget';

export type RangeResult =
  (Board & { readonly found: true }) | { readonly found: false; readonly reason: SearchFailure };

// Work is counted in cells looked at, so that a seed has the same outcome on every machine.
const TOTAL_WORK = 6_000_000;
/** For dealing again and again: about 300 Expert boards. */
const DEALING_WORK = 160_000;
/** What making a layout costs, beside its cells. */
const OVERHEAD = 60;
/** A playthrough costs about as much as this many surveys. */
const PLAYTHROUGH_SURVEYS = 3;
/** A walk that has come no closer in this many steps is given up. */
const PATIENCE = 3000;

export function dealWithinBbbv(order: RangeOrder): RangeResult {
  const { size, deal, start, seed, grade, range, onProgress } = order;
  if (range[0] > area(size) - size.mines) return { found: false, reason: 'range' };
  if (deal === 'no-guess' && possibleDeal(size, deal, start) !== deal)
    return { found: false, reason: 'no-room' };

  const search = new Search(order);
  const dealt = search.dealAgainAndAgain();
  if (dealt) return { found: true, ...dealt };
  const first =
    deal === 'no-guess'
      ? dealNoGuess(size, start, seed, { grade, onProgress })
      : ({ found: true, layout: search.deal() } as const);
  if (!first.found) return first;
  const reached = search.walkFrom(first);
  return reached ? { found: true, ...reached } : { found: false, reason: 'range' };
}

class Search {
  readonly #order: RangeOrder;
  readonly #random: Random;
  #work = 0;

  constructor(order: RangeOrder) {
    this.#order = order;
    this.#random = seededRandom(order.seed);
  }

  deal(): Layout {
    const { size, deal, start } = this.#order;
    return dealLayout(size, deal === 'no-guess' ? 'opening' : deal, start, this.#random);
  }

  dealAgainAndAgain(): Board | undefined {
    while (this.#work < DEALING_WORK) {
      const layout = this.deal();
      const board = this.#distanceOf(layout) === 0 && this.#allowed(layout);
      if (board) return board;
    }
    return undefined;
  }

  /** Keeps each move of a mine that takes the 3BV no further from the range, if the deal allows it. */
  walkFrom({ layout, grade }: Board): Board | undefined {
    const mines = mineCells(layout);
    const free = this.#freeCells(layout);
    let board: Board = { layout, grade };
    let distance = this.#distanceOf(layout);
    for (let idle = 0; distance > 0; idle++) {
      const canMove = mines.length > 0 && free.length > 0;
      if (!canMove || idle > PATIENCE || this.#work > TOTAL_WORK) return undefined;
      const [from, to] = [this.#random(mines.length), this.#random(free.length)];
      const moved = withMineMoved(board.layout, mines[from]!, free[to]!);
      const left = this.#distanceOf(moved);
      const next = left <= distance && this.#allowed(moved);
      if (!next) continue;
      if (left < distance) idle = 0;
      [board, distance] = [next, left];
      [mines[from], free[to]] = [free[to]!, mines[from]!];
    }
    return board;
  }

  /** Those that a mine may move to. */
  #freeCells(layout: Layout): Cell[] {
    const { size, deal, start } = this.#order;
    const spared = possibleDeal(size, deal, start) === 'safe' ? [] : neighbours(size, start);
    return [...layout.isMine.keys()].filter(
      (cell) => !layout.isMine[cell] && cell !== start && !spared.includes(cell),
    );
  }

  /** How far its 3BV is from the range. */
  #distanceOf(layout: Layout): number {
    this.#spend(1);
    const { bbbv } = surveyLayout(layout);
    const [least, most] = this.#order.range;
    return Math.max(least - bbbv, bbbv - most, 0);
  }

  /** The board, unless it was to be a no-guess one and is not, or has the wrong grade. */
  #allowed(layout: Layout): Board | undefined {
    const { deal, start, grade: wanted } = this.#order;
    if (deal !== 'no-guess') return { layout };
    this.#spend(PLAYTHROUGH_SURVEYS);
    const grade = gradeLayout(layout, start, wanted);
    return grade && grade === (wanted ?? grade) ? { layout, grade } : undefined;
  }

  #spend(surveys: number): void {
    const { size, onProgress } = this.#order;
    const hundredths = (): number => Math.min(Math.floor((100 * this.#work) / TOTAL_WORK), 100);
    const before = hundredths();
    this.#work += surveys * (area(size) + OVERHEAD);
    if (hundredths() > before) onProgress?.(hundredths() / 100);
  }
}

function withMineMoved(layout: Layout, from: Cell, to: Cell): Layout {
  const isMine = layout.isMine.slice();
  isMine[from] = 0;
  isMine[to] = 1;
  return { ...layout, isMine };
}
