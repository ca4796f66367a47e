import { levelName, type BoardSize } from '../core/board-size.ts';
import { dealLayout, possibleDeal } from '../core/deal.ts';
import type { Grade } from '../core/grade.ts';
import { area, type Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import { seededRandom, type Random } from '../core/random.ts';
import { gradeLayout } from './playthrough.ts';
import { Repair } from './repair.ts';

export interface NoGuessOptions {
  /** The grade that the board must have. By default any will do. */
  readonly grade?: Grade;
  /** Told what share of the budget is spent, in steps of a hundredth or more. */
  readonly onProgress?: (spent: number) => void;
}

export type NoGuessResult =
  | {
      readonly found: true;
      readonly layout: Layout;
      readonly grade: Grade;
      /** Whether the search turned to repair. If not, every solvable layout was equally likely. */
      readonly repaired: boolean;
    }
  | {
      readonly found: false;
      /** `no-room`: too few cells are free for an opening. `budget`: the search gave up. */
      readonly reason: 'no-room' | 'budget';
    };

// Work is counted in cells played, so that a seed has the same outcome on every machine.
const TOTAL_WORK = 40_000_000;
/** What a custom board spends on rejection before it turns to repair. */
const REJECTION_WORK = 100_000;
/** What setting up a playthrough, or making one repair, costs. */
const OVERHEAD = 200;
/** A layout that still needs repair after this many passes is dealt afresh. */
const MAX_PASSES = 20;

/** Deals an opening at `start` from which the whole board can be solved by proof, or says why not. */
export function dealNoGuess(
  size: BoardSize,
  start: Cell,
  seed: string,
  options: NoGuessOptions = {},
): NoGuessResult {
  if (possibleDeal(size, 'no-guess', start) !== 'no-guess')
    return { found: false, reason: 'no-room' };
  const search = new Search(size, start, seededRandom(seed), options);
  const rejectionWork = levelName(size) ? TOTAL_WORK : REJECTION_WORK;
  while (search.work < TOTAL_WORK) {
    const result = search.work < rejectionWork ? search.tryAsDealt() : search.tryRepaired();
    if (result) return result;
  }
  return { found: false, reason: 'budget' };
}

class Search {
  readonly #size: BoardSize;
  readonly #start: Cell;
  readonly #random: Random;
  readonly #options: NoGuessOptions;
  #work = 0;
  #reported = 0;

  constructor(size: BoardSize, start: Cell, random: Random, options: NoGuessOptions) {
    this.#size = size;
    this.#start = start;
    this.#random = random;
    this.#options = options;
  }

  get work(): number {
    return this.#work;
  }

  tryAsDealt(): NoGuessResult | undefined {
    return this.#judge(this.#deal(), false);
  }

  tryRepaired(): NoGuessResult | undefined {
    let layout = this.#deal();
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      if (!this.#spend(area(layout) + OVERHEAD)) break;
      const repair = new Repair(layout, this.#start, this.#random);
      while (repair.advance(this.#options.grade ?? 'counting')) {
        if (!this.#spend(OVERHEAD) || repair.repairs > area(layout)) return undefined;
      }
      if (repair.repairs === 0) return this.#judge(layout, true);
      layout = repair.layout;
    }
    return undefined;
  }

  #deal(): Layout {
    return dealLayout(this.#size, 'opening', this.#start, this.#random);
  }

  /** The only way to a result: a fresh playthrough of the finished layout. */
  #judge(layout: Layout, repaired: boolean): NoGuessResult | undefined {
    this.#spend(area(layout) + OVERHEAD);
    const wanted = this.#options.grade;
    const grade = gradeLayout(layout, this.#start, wanted);
    if (grade === undefined || grade !== (wanted ?? grade)) return undefined;
    return { found: true, layout, grade, repaired };
  }

  /** Says whether any of the budget is left. */
  #spend(work: number): boolean {
    this.#work += work;
    const spent = Math.min(this.#work / TOTAL_WORK, 1);
    if (spent >= this.#reported + 0.01) {
      this.#reported = spent;
      this.#options.onProgress?.(spent);
    }
    return spent < 1;
  }
}
