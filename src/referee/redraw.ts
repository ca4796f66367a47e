// Moves the mines to another layout that fits all that a position shows.

import { squaredDistance, type Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Position } from '../core/position.ts';
import type { Random } from '../core/random.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { Knowledge, type PaddedCell } from '../solver/knowledge.ts';
import type { Odds } from '../solver/odds.ts';
import { drawIndex, drawSome } from './chance.ts';
import { fittingLayouts, type Drawn, type FittingLayouts } from './fitting-layouts.ts';

/** In a tangle only the mines this near to the guess are redrawn. Each is tried in turn. */
const REACHES = [2, 4, 8];

/** Logging a larger interior afresh for every guess would soon fill a file. */
const LARGEST_INTERIOR_REDRAWN = 10_000;

/** Each way to redraw returns the cells that gain or lose a mine, or nothing if it finds no layout. */
export class Redraw {
  readonly #layout: Layout;
  readonly #random: Random;
  readonly #known: Knowledge;
  readonly #isCountable: boolean;

  constructor(layout: Layout, position: Position, { risks, exact }: Odds, random: Random) {
    this.#layout = layout;
    this.#random = random;
    this.#isCountable = exact;
    // What the odds have proved cuts the frontier into pieces that are quicker to count.
    const known = (this.#known = Knowledge.of(position));
    risks.forEach((risk, cell) => {
      if (risk === 0 || risk === 1) known.settle(known.toPadded(cell), risk === 1);
    });
  }

  /** To any layout in which all the cells are safe. None of them may be a proved mine. */
  sparing(cells: readonly Cell[]): Cell[] | undefined {
    let layouts = this.#isCountable ? this.#fitting(this.#supposing(cells)) : undefined;
    for (const reach of REACHES) layouts ??= this.#fitting(this.#fixedBeyond(reach, cells));
    return layouts && this.#movesTo(layouts.draw(this.#random));
  }

  /** To any layout with a mine in at least one of the cells. None of them may be proved safe. */
  mining(cells: readonly Cell[]): Cell[] | undefined {
    // Each such layout is in just one of these cases: that of the first cell with a mine.
    const cases = cells.flatMap(
      (mine, index) => this.#fitting(this.#supposing(cells.slice(0, index), mine)) ?? [],
    );
    if (cases.length === 0) return undefined;
    const logCounts = cases.map(({ logCount }) => logCount);
    return this.#movesTo(cases[drawIndex(logCounts, this.#random)]!.draw(this.#random));
  }

  #fitting(knowledge: Knowledge): FittingLayouts | undefined {
    return fittingLayouts(knowledge, new Budget(DEFAULT_STEPS));
  }

  #supposing(safe: readonly Cell[], mine?: Cell): Knowledge {
    const knowledge = this.#known.copy();
    for (const cell of safe) knowledge.settle(knowledge.toPadded(cell), false);
    if (mine !== undefined) knowledge.settle(knowledge.toPadded(mine), true);
    return knowledge;
  }

  /** Supposes the cells safe, and the rest of the frontier as it is, but for those within reach. */
  #fixedBeyond(reach: number, safe: readonly Cell[]): Knowledge {
    const knowledge = this.#supposing(safe);
    const frontier = knowledge.clues().flatMap((clue) => knowledge.unknownNeighbours(clue));
    for (const padded of frontier) {
      const distance = squaredDistance(this.#layout, safe[0]!, knowledge.cellOf(padded));
      if (distance > 2 * reach ** 2) knowledge.settle(padded, this.#isMine(padded));
    }
    return knowledge;
  }

  #movesTo(drawn: Drawn): Cell[] {
    const differs = this.#layout.isMine.slice();
    for (const padded of drawn.mines.concat(this.#fillInterior(drawn))) {
      differs[this.#known.cellOf(padded)]! ^= 1;
    }
    const moved: Cell[] = [];
    differs.forEach((isMoved, cell) => isMoved && moved.push(cell));
    return moved;
  }

  /**
   * A vast interior only gains or loses mines, at random. They were dealt evenly and nothing has
   * been shown of them, so they still lie evenly.
   */
  #fillInterior({ interior, minesInInterior: wanted }: Drawn): PaddedCell[] {
    const random = this.#random;
    if (interior.length <= LARGEST_INTERIOR_REDRAWN) return drawSome(interior, wanted, random);
    const mined = interior.filter((padded) => this.#isMine(padded));
    if (wanted <= mined.length) return drawSome(mined, wanted, random);
    const clear = interior.filter((padded) => !this.#isMine(padded));
    return mined.concat(drawSome(clear, wanted - mined.length, random));
  }

  #isMine(padded: PaddedCell): boolean {
    return this.#layout.isMine[this.#known.cellOf(padded)] === 1;
  }
}
