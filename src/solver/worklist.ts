const BOTTOM = -1;

/** A stack of positive whole numbers, which holds each at most once and never allocates. */
export class Worklist {
  /** For each number in the stack, the one below it. Zero for the others. */
  readonly #below: Int32Array;
  #top = BOTTOM;

  /** @param memory A zero at the index of each number that may be added. The list takes it over. */
  constructor(memory: Int32Array) {
    this.#below = memory;
  }

  get isEmpty(): boolean {
    return this.#top === BOTTOM;
  }

  add(item: number): void {
    if (this.#below[item]) return;
    this.#below[item] = this.#top;
    this.#top = item;
  }

  /** The list must not be empty. */
  take(): number {
    const item = this.#top;
    this.#top = this.#below[item]!;
    this.#below[item] = 0;
    return item;
  }

  /** In the order in which they were added. */
  takeAll(): number[] {
    const items: number[] = [];
    while (!this.isEmpty) items.push(this.take());
    return items.reverse();
  }
}
