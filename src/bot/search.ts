// The endgame search. A position is a set of equally likely layouts, opening a cell splits the set
// by what the cell shows, and best play loses as few of the layouts as it can.

import { Budget } from '../solver/budget.ts';
import { Layer } from '../solver/layer.ts';
import { bitsIn } from '../solver/mask.ts';
import { TooHard } from './outlook.ts';
import { MINE, type Column } from './table.ts';

/** A cell that can show more than one number. Any other teaches nothing, and can always wait. */
interface Option {
  readonly column: Column;
  readonly mines: number;
  /** How many different numbers it can show. */
  readonly numbers: number;
}

interface Options {
  /** The safest first. Those beyond the search's width may be missing. */
  readonly moves: readonly Option[];
  /** The cells that may still be options after one of those. */
  readonly columns: readonly Column[];
}

/** Visiting a set costs about as much as this many looks at a cell of a layout. */
const STEPS_PER_SET = 150;

export class Search {
  readonly #columns: readonly Column[];
  readonly #width: number;
  /** Every layout's number. A set is a stretch of this, and splitting it reorders the stretch. */
  readonly #order: Int32Array;
  readonly #spare: Int32Array;
  /** The sets met so far, by a 64-bit fingerprint, so that orders of moves that meet are merged. */
  readonly #met = new Layer();
  /** For each of those, the losses that it is known to reach, and whether that is all of them. */
  readonly #floors: number[] = [];
  readonly #isFinal: boolean[] = [];
  #budget = new Budget(0);

  /** @param width How many cells to try for each guess after the first. `Infinity` is exhaustive. */
  constructor(columns: readonly Column[], width: number) {
    const layouts = columns[0]!.length;
    this.#columns = columns;
    this.#width = width;
    this.#order = new Int32Array(layouts).map((_, layout) => layout);
    this.#spare = new Int32Array(layouts);
    this.#met.clear(2, 32);
  }

  /**
   * The chance to win, and the safest first move that has it. If no cell can show two numbers there
   * is no such move: one layout is won, whichever is aimed at.
   *
   * @throws TooHard
   */
  best(budget: Budget): { chance: number; column?: Column } {
    this.#budget = budget;
    const layouts = this.#order.length;
    const { losses, column } = this.#choose(0, layouts, this.#columns, layouts, Infinity);
    return { chance: (layouts - losses) / layouts, column };
  }

  /**
   * The chance to win after opening this cell.
   *
   * @throws TooHard
   */
  chanceAfter(column: Column, budget: Budget): number {
    this.#budget = budget;
    const layouts = this.#order.length;
    return (layouts - this.#lossesAfter(0, layouts, column, this.#columns, layouts + 1)) / layouts;
  }

  /**
   * Whether opening this cell gives at least this chance to win. A clear no comes far sooner than
   * `chanceAfter` would.
   *
   * @throws TooHard
   */
  reaches(column: Column, chance: number, budget: Budget): boolean {
    this.#budget = budget;
    const layouts = this.#order.length;
    const limit = Math.ceil(layouts * (1 - chance)) + 1;
    return this.#lossesAfter(0, layouts, column, this.#columns, limit) < limit;
  }

  /** The fewest losses in a set if that is below `limit`, or else a floor of at least `limit`. */
  #losses(start: number, end: number, columns: readonly Column[], limit: number): number {
    if (end - start === 2)
      return canTellApart(this.#order[start]!, this.#order[start + 1]!, columns) ? 0 : 1;
    const set = this.#numberOf(start, end);
    if (this.#isFinal[set] || this.#floors[set]! >= limit) return this.#floors[set]!;
    const { losses } = this.#choose(start, end, columns, limit, this.#width);
    this.#floors[set] = losses;
    this.#isFinal[set] = losses < limit;
    return losses;
  }

  #choose(
    start: number,
    end: number,
    cells: readonly Column[],
    limit: number,
    width: number,
  ): { losses: number; column?: Column } {
    const { moves, columns } = this.#optionsIn(start, end, cells, width);
    if (moves.length === 0) return { losses: end - start - 1 };
    let losses = limit;
    let best: Column | undefined;
    for (let tried = 0; tried < moves.length && tried < width; tried++) {
      const { column, mines } = moves[tried]!;
      if (mines >= losses) break;
      const after = this.#lossesAfter(start, end, column, columns, losses);
      if (after >= losses) continue;
      losses = after;
      best = column;
    }
    return { losses: Math.max(losses, moves[0]!.mines), column: best };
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

  #optionsIn(start: number, end: number, cells: readonly Column[], width: number): Options {
    if (!this.#budget.spend(STEPS_PER_SET)) throw new TooHard();
    const order = this.#order;
    const moves: Option[] = [];
    const columns: Column[] = [];
    let index = 0;
    while (index < cells.length) {
      const column = cells[index++]!;
      let shown = 0;
      let mines = 0;
      for (let at = start; at < end; at++) {
        const value = column[order[at]!]!;
        shown |= 1 << value;
        // Only a mine carries into the fifth bit, and a branch here would often be mispredicted.
        mines = (mines + ((value + 16 - MINE) >> 4)) | 0;
      }
      const numbers = bitsIn(shown & ~(1 << MINE));
      if (numbers < 2) continue;
      if (mines === 0) {
        // A safe cell costs nothing, so no other move can be better.
        this.#budget.spend(index * (end - start));
        while (index < cells.length) columns.push(cells[index++]!);
        return { moves: [{ column, mines, numbers }], columns };
      }
      columns.push(column);
      if (moves.length < width || mines <= moves[width - 1]!.mines) {
        insertInOrder(moves, { column, mines, numbers });
      }
    }
    this.#budget.spend(index * (end - start));
    return { moves, columns };
  }

  /** Sorts a set by what a cell shows, and returns where each value begins. */
  #split(start: number, end: number, column: Column): number[] {
    this.#budget.spend(4 * (end - start));
    const order = this.#order;
    const spare = this.#spare;
    const bounds = [start, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let at = start; at < end; at++) {
      const layout = order[at]!;
      spare[at] = layout;
      bounds[column[layout]!]!++;
    }
    for (let value = 1; value <= MINE; value++) bounds[value]! += bounds[value - 1]!;
    for (let at = start; at < end; at++) {
      const layout = spare[at]!;
      order[--bounds[column[layout]!]!] = layout;
    }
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
      this.#isFinal.push(false);
    }
    return set;
  }
}

/** Whether some cell is safe in both layouts, and shows a different number in each. */
function canTellApart(first: number, second: number, columns: readonly Column[]): boolean {
  for (const column of columns) {
    if (column[first] !== column[second] && column[first] !== MINE && column[second] !== MINE)
      return true;
  }
  return false;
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
