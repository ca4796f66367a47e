import { levelName, type BoardSize } from '../core/board-size.ts';
import { dealLayout, possibleDeal } from '../core/deal.ts';
import type { Grade } from '../core/grade.ts';
import { area, type Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import { seededRandom, type Random } from '../core/random.ts';
import { Growth } from './growth.ts';
import { gradeLayout } from './playthrough.ts';
import { Repair, zonesOf, type Zones } from './repair.ts';
import { stir } from './stir.ts';

export interface NoGuessOptions {
  /** The grade that the board must have. By default any will do. */
  readonly grade?: Grade;
  /** Told what share of the budget is spent, in steps of a hundredth or more. */
  readonly onProgress?: (spent: number) => void;
}

/** Only `rejection` makes every solvable layout equally likely. */
type Method = 'rejection' | 'repair' | 'growth';

export type NoGuessResult =
  | {
      readonly found: true;
      readonly layout: Layout;
      readonly grade: Grade;
      readonly method: Method;
    }
  | {
      readonly found: false;
      /** `no-room`: too few cells are free for an opening. `budget`: the search gave up. */
      readonly reason: 'no-room' | 'budget';
    };

// Work is counted in cells played, so that a seed has the same outcome on every machine.
/** The work at which each method gives way to the next. Seeds are pinned, so none may end sooner. */
const REJECTION_ENDS = 100_000;
const REPAIR_ENDS = 40_000_000;
const GROWTH_ENDS = 50_000_000;
/** What a standard level spends, all of it on rejection. */
const LEVEL_WORK = 40_000_000;
/** What stirring one grown layout may spend. */
const STIRRING_WORK = 250_000;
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
  const isLevel = Boolean(levelName(size));
  const budget = isLevel ? LEVEL_WORK : GROWTH_ENDS;
  const search = new Search(size, start, seededRandom(seed), { ...options, budget });
  const tryNext = (): NoGuessResult | undefined => {
    if (isLevel || search.work < REJECTION_ENDS) return search.tryAsDealt();
    return search.work < REPAIR_ENDS ? search.tryRepaired() : search.tryGrown();
  };
  while (search.work < budget) {
    const result = tryNext();
    if (result) return result;
  }
  return { found: false, reason: 'budget' };
}

interface SearchOptions extends NoGuessOptions {
  readonly budget: number;
}

class Search {
  readonly #size: BoardSize;
  readonly #start: Cell;
  readonly #random: Random;
  readonly #options: SearchOptions;
  #zones: Zones | undefined;
  /** What growth has learnt from the attempts that walled themselves in. */
  #walledOff = 0;
  #work = 0;
  #reported = 0;

  constructor(size: BoardSize, start: Cell, random: Random, options: SearchOptions) {
    this.#size = size;
    this.#start = start;
    this.#random = random;
    this.#options = options;
  }

  get work(): number {
    return this.#work;
  }

  tryAsDealt(): NoGuessResult | undefined {
    return this.#judge(this.#deal(), 'rejection');
  }

  tryRepaired(): NoGuessResult | undefined {
    const zones = (this.#zones ??= zonesOf(this.#size, this.#start));
    const layout = this.#deal();
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      if (this.#spend(area(layout) + OVERHEAD) >= REPAIR_ENDS) break;
      const repair = new Repair(layout, this.#start, this.#random, zones);
      while (repair.advance(this.#options.grade ?? 'counting')) {
        if (this.#spend(OVERHEAD) >= REPAIR_ENDS || repair.repairs > area(layout)) return undefined;
      }
      if (repair.repairs === 0) return this.#judge(layout, 'repair');
    }
    return undefined;
  }

  tryGrown(): NoGuessResult | undefined {
    const passWork = area(this.#size) + OVERHEAD;
    const growth = new Growth(this.#size, this.#start, this.#random, this.#walledOff);
    this.#spend(passWork);
    const shortfall = growth.grow();
    // It starts over at a whole board's worth, since hurrying is not the cure for every shortfall.
    this.#walledOff = (this.#walledOff + shortfall) % area(this.#size);
    if (shortfall > 0) return undefined;
    const moves = Math.floor(STIRRING_WORK / passWork);
    const ceiling = this.#options.grade ?? 'chains';
    this.#spend(moves * passWork);
    return this.#judge(
      stir(growth.layout, this.#start, this.#random, { moves, ceiling }),
      'growth',
    );
  }

  #deal(): Layout {
    return dealLayout(this.#size, 'opening', this.#start, this.#random);
  }

  /** The only way to a result: a fresh playthrough of the finished layout. */
  #judge(layout: Layout, method: Method): NoGuessResult | undefined {
    this.#spend(area(layout) + OVERHEAD);
    const wanted = this.#options.grade;
    const grade = gradeLayout(layout, this.#start, wanted);
    if (grade === undefined || grade !== (wanted ?? grade)) return undefined;
    return { found: true, layout, grade, method };
  }

  /** Returns all the work done so far. */
  #spend(work: number): number {
    this.#work += work;
    const spent = Math.min(this.#work / this.#options.budget, 1);
    if (spent >= this.#reported + 0.01) {
      this.#reported = spent;
      this.#options.onProgress?.(spent);
    }
    return this.#work;
  }
}
