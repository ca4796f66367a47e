/** A cache of bounded size, which forgets what was used longest ago. */
export class LruCache<Value> {
  /** In the order of their last use. */
  readonly #values = new Map<string, Value>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  get(key: string): Value | undefined {
    const value = this.#values.get(key);
    return value && this.set(key, value);
  }

  set(key: string, value: Value): Value {
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.#most) this.#values.delete(this.#values.keys().next().value!);
    return value;
  }

  delete(key: string): void {
    this.#values.delete(key);
  }

  /** What is kept under a key, or else what `make` gives, which is then kept. */
  async obtain(key: string, make: () => Promise<Value>): Promise<Value> {
    return this.get(key) ?? this.set(key, await make());
  }
}
