// Stage 7: a symbol for each group. Its look suggests some, and the rules of the game choose.

import { area, neighbours, type Cell, type Grid } from '../core/grid.ts';
import { surfaceDistance, type Group } from './groups.ts';
import { GLYPHS } from './network.ts';
import { range, sum } from './pixels.ts';
import { isCovered } from './rules.ts';
import { isDigit } from './tiles.ts';

export interface Naming {
  readonly symbol: string;
  /** How much more the next best symbol would cost, as the logarithm of the odds. */
  readonly margin: number;
}

/** Each symbol that a group may have, with what it costs by looks alone. */
type Options = Map<string, number>;

/** The cost of a number with too few covered cells round it, or too many mines. */
const BROKEN_NUMBER = 3;
/** The cost of each covered cell that touches an empty one. */
const UNOPENED = 1.5;
/** The cost of each covered cell that a number can spare. Without it, all blanks could be covered. */
const SLACK = 0.2;
/** Every way to name this many of the largest blank groups is tried as a start. */
const TRIED_BLANKS = 3;

export function nameGroups(grid: Grid, groups: Group[]): Naming[] {
  const options = groups.map((group) =>
    group.chances ? glyphOptions(group) : blankOptions(group, groups),
  );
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
function improve(
  board: NamedBoard,
  options: Options[],
  start: string[],
  fixed: number[],
): Naming[] {
  const namings = start.map((symbol) => ({ symbol, margin: Infinity }));
  start.forEach((symbol, group) => board.name(group, symbol));
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    options.forEach((choices, group) => {
      if (fixed.includes(group) || choices.size === 1) return;
      const costs: Options = new Map();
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

function ranked(options: Options): [symbol: string, cost: number][] {
  return [...options].sort((a, b) => a[1] - b[1]);
}

function glyphOptions({ chances, cells, tile, hasRival }: Group): Options {
  const bySymbol: Options = new Map();
  const add = (symbol: string, chance: number) =>
    bySymbol.set(symbol, (bySymbol.get(symbol) ?? 0) + chance);
  chances!.forEach((chance, at) => {
    const glyph = GLYPHS[at]!;
    if (glyph !== '~') return add(glyph === '?' ? 'H' : glyph, chance);
    // A stray mark may lie on any cell, and an odd glyph that keeps coming is likely a flag.
    add('H', chance * 0.4);
    add('0', chance * 0.2);
    return add('F', chance * (cells.length > 2 ? 0.4 : 0.1));
  });
  // Flags vary most from look to look, and a board draws each digit only one way.
  add('F', 0.01);
  if (hasRival && isDigit(tile.guess))
    bySymbol.set(tile.guess, Math.min(0.05, bySymbol.get(tile.guess)!));
  // Copies of one glyph are not independent witnesses.
  const weight = Math.sqrt(cells.length);
  const plausible = [...bySymbol].filter(([, chance]) => chance > 0.004);
  return new Map(plausible.map(([symbol, chance]) => [symbol, -weight * Math.log(chance)]));
}

/** An open blank tends to have the surface of the digits, and a covered one that of the flags. */
function blankOptions({ tile, cells }: Group, groups: Group[]): Options {
  const distanceTo = (isWanted: (guess: string) => boolean): number =>
    Math.min(
      2,
      ...groups
        .filter((other) => !other.isOdd && isWanted(other.tile.guess))
        .map((other) => surfaceDistance(tile, other.tile)),
    );
  const weight = 0.5 * Math.sqrt(cells.length);
  const [toDigits, toFlags] = [distanceTo(isDigit), distanceTo((guess) => guess === 'F')];
  return new Map([
    ['H', weight * toFlags],
    ['0', weight * toDigits],
  ]);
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
