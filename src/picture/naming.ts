// Stage 7: a symbol for each group. Its look suggests some, and the rules of the game choose.

import { area, neighbours, type Cell, type Grid } from '../core/grid.ts';
import { costsOf, type Costs } from './costs.ts';
import type { Group } from './groups.ts';
import { range, sum } from './pixels.ts';
import { isCovered } from './rules.ts';

export interface Naming {
  readonly symbol: string;
  /** How much more the next best symbol would cost, as the logarithm of the odds. */
  readonly margin: number;
}

/** The cost of a number with too few covered cells round it, or too many mines. */
const BROKEN_NUMBER = 3;
/** The cost of each covered cell that touches an empty one. */
const UNOPENED = 1.5;
/** The cost of each covered cell that a number can spare. Without it, all blanks could be covered. */
const SLACK = 0.2;
/** Every way to name this many of the largest blank groups is tried as a start. */
const TRIED_BLANKS = 3;

export function nameGroups(grid: Grid, groups: Group[]): Naming[] {
  const options = groups.map((group) => costsOf(group, groups));
  const board = new NamedBoard(grid, groups);
  const blanks = range(groups.length)
    .filter((at) => !groups[at]!.chances)
    .slice(0, TRIED_BLANKS);
  const cheapest = options.map((each) => ranked(each)[0]![0]);

  const outcomes = range(2 ** blanks.length).map((bits) => {
    const start = cheapest.map((symbol, at) => {
      const bit = blanks.indexOf(at);
      return bit < 0 ? symbol : (bits >> bit) & 1 ? '0' : 'H';
    });
    const namings = improve(board, options, start, blanks);
    const byLooks = sum(namings.map(({ symbol }, at) => options[at]!.get(symbol)!));
    return { namings, cost: byLooks + board.cost(range(area(grid))) };
  });
  const [best, ...others] = outcomes.sort((a, b) => a.cost - b.cost);
  return best!.namings.map(({ symbol, margin }, at) => {
    const rival = others.find(({ namings }) => namings[at]!.symbol !== symbol);
    return { symbol, margin: Math.min(margin, (rival?.cost ?? Infinity) - best!.cost) };
  });
}

/** Renames one group at a time, except those that are `fixed`, while that lowers the cost. */
function improve(board: NamedBoard, options: Costs[], start: string[], fixed: number[]): Naming[] {
  const namings = start.map((symbol) => ({ symbol, margin: Infinity }));
  start.forEach((symbol, group) => board.name(group, symbol));
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    options.forEach((choices, group) => {
      if (fixed.includes(group) || choices.size === 1) return;
      const costs: Costs = new Map();
      for (const [symbol, cost] of choices) {
        board.name(group, symbol);
        costs.set(symbol, cost + board.costNear(group));
      }
      const [first, second] = ranked(costs);
      if (first![0] !== namings[group]!.symbol) isSettled = false;
      namings[group] = { symbol: first![0], margin: second![1] - first![1] };
      board.name(group, first![0]);
    });
  }
  return namings;
}

function ranked(options: Costs): [symbol: string, cost: number][] {
  return [...options].sort((a, b) => a[1] - b[1]);
}

/** A board whose groups can be renamed, and what its breaches of the rules cost. */
class NamedBoard {
  readonly #groups: Group[];
  readonly #symbols: string[];
  readonly #isOdd: boolean[];
  readonly #around: Cell[][];
  /** For each group, its cells and those that touch them. */
  readonly #near: Cell[][];

  constructor(grid: Grid, groups: Group[]) {
    const cells = range(area(grid));
    this.#groups = groups;
    this.#symbols = cells.map(() => 'H');
    this.#isOdd = cells.map(() => false);
    for (const group of groups) for (const cell of group.cells) this.#isOdd[cell] = group.isOdd;
    this.#around = cells.map((cell) => neighbours(grid, cell));
    this.#near = groups.map((group) => [
      ...new Set(group.cells.flatMap((cell) => [cell, ...this.#around[cell]!])),
    ]);
  }

  name(group: number, symbol: string): void {
    for (const cell of this.#groups[group]!.cells) this.#symbols[cell] = symbol;
  }

  costNear(group: number): number {
    return this.cost(this.#near[group]!);
  }

  cost(cells: Cell[]): number {
    let total = 0;
    for (const cell of cells) total += this.#costAt(cell);
    return total;
  }

  #costAt(cell: Cell): number {
    const symbol = this.#symbols[cell]!;
    if (isCovered(symbol)) return 0;
    const around = this.#around[cell]!;
    let [covered, marked, odd] = [0, 0, 0];
    for (const neighbour of around) {
      const other = this.#symbols[neighbour]!;
      // What an odd cell hides must not sway the naming of the cells round it.
      if (this.#isOdd[neighbour]) odd++;
      else if (isCovered(other)) covered++;
      if (!this.#isOdd[neighbour] && (other === 'F' || other === '*')) marked++;
    }
    const number = Number(symbol);
    if (number === 0) return UNOPENED * covered;
    if (number > covered + odd + 8 - around.length || number < marked) return BROKEN_NUMBER;
    // At a side, the mines that are missing may lie past a crop.
    return number > covered + odd ? BROKEN_NUMBER / 6 : SLACK * Math.max(0, covered - number);
  }
}
