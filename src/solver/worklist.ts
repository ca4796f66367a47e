/** A stack of whole numbers below a limit, which holds each at most once. */
export class Worklist {
  readonly #items: number[] = [];
  readonly #isListed: Uint8Array;

  /** @param isListed A zero for each number below the limit. The list takes it over. */
  constructor(isListed: Uint8Array) {
    this.#isListed = isListed;
  }

  get isEmpty(): boolean {
    return this.#items.length === 0;
  }

  add(item: number): void {
    if (this.#isListed[item]) return;
    this.#isListed[item] = 1;
    this.#items.push(item);
  }

  /** The list must not be empty. */
  take(): number {
    const item = this.#items.pop()!;
    this.#isListed[item] = 0;
    return item;
  }

  takeAll(): number[] {
    for (const item of this.#items) this.#isListed[item] = 0;
    return this.#items.splice(0);
  }
}
