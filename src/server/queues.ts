/** Runs the jobs that share a key one after another, in the order given. */
export class Queues {
  readonly #queues = new Map<string, { last: Promise<unknown>; length: number }>();

  /** How many jobs of a key are running or waiting. */
  lengthOf(key: string): number {
    return this.#queues.get(key)?.length ?? 0;
  }

  run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(key) ?? { last: Promise.resolve(), length: 0 };
    this.#queues.set(key, queue);
    queue.length++;
    const result = queue.last.then(job);
    const leave = (): void => {
      if (--queue.length === 0) this.#queues.delete(key);
    };
    queue.last = result.then(leave, leave);
    return result;
  }
}
