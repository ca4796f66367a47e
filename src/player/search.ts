// The exhaustive search. A position is a set of equally likely layouts, opening a cell splits the
// set by what the cell shows, and best play loses as few of the layouts as it can.

import { Budget } from '../solver/budget.ts';
import { Layer } from '../solver/layer.ts';
import { TooHard } from './outlook.ts';

/** What a cell shows in a layout that mines it. Otherwise it shows a number from 0 to 8. */
export const MINE = 9;

/** What one cell shows in each layout. */
export type Column = Uint8Array;

/** A cell that can show more than one number. */
interface Option {
  readonly column: Column;
  readonly mines: number;
  /** How many different numbers it can show. */
  readonly numbers: number;
}

/** Visiting a set costs about as much as this many looks at a cell. */
const STEPS_PER_SET = 100;

export class Search {
  readonly layouts: number;
  readonly #columns: readonly Column[];
  /** Every layout's number. A set is a stretch of this, and splitting it reorders the stretch. */
  readonly #order: Int32Array;
  readonly #spare: Int32Array;
  /** The sets met so far, by a 64-bit fingerprint, so that orders of moves that meet are merged. */
  readonly #met = new Layer();
  /** For each of those, the losses that it is known to reach, and whether that is all of them. */
  readonly #floors: number[] = [];
  readonly #isExact: boolean[] = [];
  #budget = new Budget(0);

  constructor(columns: readonly Column[], layouts: number) {
    this.layouts = layouts;
    this.#columns = columns;
    this.#order = new Int32Array(layouts).map((_, layout) => layout);
    this.#spare = new Int32Array(layouts);
    this.#met.clear(2, 32);
  }

  /**
   * How many layouts best play wins, and the safest first move that does it. If no cell can show two
   * numbers there is no such move: one layout is won, whichever is aimed at.
   *
   * @throws TooHard
   */
  best(budget: Budget): { wins: number; column?: Column } {
    this.#budget = budget;
    const options = this.#optionsIn(0, this.layouts, this.#columns);
    const { losses, column } = this.#choose(0, this.layouts, options, this.layouts);
    return { wins: this.layouts - losses, column };
  }

  /**
   * How many layouts are won by opening this cell and then playing best.
   *
   * @throws TooHard
   */
  winsAfter(column: Column, budget: Budget): number {
    this.#budget = budget;
    return this.layouts - this.#lossesAfter(0, this.layouts, column, this.#columns, Infinity);
  }

  /** The fewest losses in a set if that is below `limit`, or else a floor of at least `limit`. */
  #losses(start: number, end: number, columns: readonly Column[], limit: number): number {
    if (end - start === 2) return this.#lossesOfTwo(start, columns);
    const set = this.#numberOf(start, end);
    if (this.#isExact[set] || this.#floors[set]! >= limit) return this.#floors[set]!;
    const { losses } = this.#choose(start, end, this.#optionsIn(start, end, columns), limit);
    this.#floors[set] = losses;
    this.#isExact[set] = losses < limit;
    return losses;
  }

  #lossesOfTwo(start: number, columns: readonly Column[]): number {
    const first = this.#order[start]!;
    const second = this.#order[start + 1]!;
    for (const column of columns) {
      if (column[first] !== column[second] && column[first] !== MINE && column[second] !== MINE)
        return 0;
    }
    return 1;
  }

  #choose(
    start: number,
    end: number,
    options: readonly Option[],
    limit: number,
  ): { losses: number; column?: Column } {
    if (options.length === 0) return { losses: end - start - 1 };
    const columns = options.map((option) => option.column);
    let losses = limit;
    let best: Column | undefined;
    for (const { column, mines } of options) {
      if (mines >= losses) break;
      const after = this.#lossesAfter(start, end, column, columns, losses);
      if (after < losses) {
        losses = after;
        best = column;
      }
      // A safe cell costs nothing, so no other move can be better.
      if (mines === 0) break;
    }
    return { losses: Math.max(losses, options[0]!.mines), column: best };
  }

  #lossesAfter(
    start: number,
    end: number,
    column: Column,
    columns: readonly Column[],
    limit: number,
  ): number {
    const bounds = this.#split(start, end, column);
    let losses = end - bounds[MINE]!;
    for (let number = 0; number < MINE && losses < limit; number++) {
      const from = bounds[number]!;
      const to = bounds[number + 1]!;
      if (to - from > 1) losses += this.#losses(from, to, columns, limit - losses);
    }
    return losses;
  }

  /** The safest first. A cell that can show only one number teaches nothing, and can always wait. */
  #optionsIn(start: number, end: number, columns: readonly Column[]): Option[] {
    if (!this.#budget.spend(STEPS_PER_SET + (end - start) * columns.length)) throw new TooHard();
    const order = this.#order;
    const options: Option[] = [];
    for (const column of columns) {
      let shown = 0;
      let mines = 0;
      for (let at = start; at < end; at++) {
        const value = column[order[at]!]!;
        shown |= 1 << value;
        // Only a mine carries into the fifth bit, and a branch here would often be mispredicted.
        mines += (value + 16 - MINE) >> 4;
      }
      let numbers = 0;
      for (shown &= ~(1 << MINE); shown; shown &= shown - 1) numbers++;
      if (numbers > 1) insertInOrder(options, { column, mines, numbers });
    }
    return options;
  }

  /** Sorts a set by what a cell shows, and returns where each value begins. */
  #split(start: number, end: number, column: Column): number[] {
    this.#budget.spend(4 * (end - start));
    const order = this.#order;
    const spare = this.#spare;
    const bounds = [start, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let at = start; at < end; at++) bounds[column[(spare[at] = order[at]!)]!]!++;
    for (let value = 1; value <= MINE; value++) bounds[value]! += bounds[value - 1]!;
    for (let at = start; at < end; at++) order[--bounds[column[spare[at]!]!]!] = spare[at]!;
    return bounds;
  }

  #numberOf(start: number, end: number): number {
    let low = 0;
    let high = 0;
    for (let at = start; at < end; at++) {
      const key = scrambled(this.#order[at]! + 1);
      low = (low + key) | 0;
      high = (high + scrambled(key)) | 0;
    }
    this.#met.draft(0, low);
    this.#met.draft(1, high);
    const set = this.#met.commit();
    if (set === this.#floors.length) {
      this.#floors.push(0);
      this.#isExact.push(false);
    }
    return set;
  }
}

/** By fewest mines, and then most numbers. The lists are too short for `sort` to be as quick. */
function insertInOrder(options: Option[], option: Option): void {
  let at = options.length;
  for (; at > 0; at--) {
    const before = options[at - 1]!;
    if ((before.mines - option.mines || option.numbers - before.numbers) <= 0) break;
    options[at] = before;
  }
  options[at] = option;
}

function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
