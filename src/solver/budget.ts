/**
 * What one analysis may spend. A step is one state of a sweep, or a comparable amount of
 * arithmetic. Counting work and not time gives every machine the same answer.
 */
export const DEFAULT_STEPS = 4_000_000;

export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  get left(): number {
    return this.#left;
  }

  /** Takes `steps` off, and says whether there were that many. */
  spend(steps: number): boolean {
    this.#left -= steps;
    return this.#left >= 0;
  }
}
