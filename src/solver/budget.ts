// Work is counted, not timed, so that every machine gives the same answer. A step is one state of
// a sweep, or a comparable amount of arithmetic.

/** What one analysis may spend. */
export const DEFAULT_STEPS = 4_000_000;

/** A glance is the least work that is counted, such as reading one cell. */
const GLANCES_PER_STEP = 32;

/** All the work done so far, in glances. It is only ever read as a difference, like a clock. */
const clock = new Float64Array(1);

/** Counts work that no budget can refuse. */
export const countGlances = (glances: number): void => {
  clock[0]! += glances;
};

/** Returns a function that tells how many steps of work have been done since. */
export function startMeter(): () => number {
  const start = clock[0]!;
  return () => (clock[0]! - start) / GLANCES_PER_STEP;
}

export class Budget {
  readonly #glancesEach: number;
  #left: number;

  /** @param glancesEach The size of its steps, if they are not the solver's. */
  constructor(steps: number, glancesEach = GLANCES_PER_STEP) {
    this.#left = steps;
    this.#glancesEach = glancesEach;
  }

  get left(): number {
    return this.#left;
  }

  /** Takes `steps` off, and says whether there were that many. */
  spend(steps: number): boolean {
    this.#left -= steps;
    if (this.#left < 0) return false;
    countGlances(steps * this.#glancesEach);
    return true;
  }

  /**
   * Does `work` in full, and takes off all that it spent, from this budget or any other. That work
   * is then paid for, so no meter or budget around this call counts it again.
   */
  payFor<Result>(work: () => Result): Result {
    const left = this.#left;
    const start = clock[0]!;
    const result = work();
    this.#left = Math.min(this.#left, left - (clock[0]! - start) / this.#glancesEach);
    clock[0] = start;
    return result;
  }
}
