/** A stopwatch. Moments are on the monotonic clock that input events are stamped with. */
export class Clock {
  #bankedMs: number;
  #runningSince: number | undefined;

  constructor(elapsedMs = 0) {
    this.#bankedMs = elapsedMs;
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  /** Whole milliseconds. An event from before the start counts as at the start. */
  read(at: number): number {
    return Math.round(this.#bankedMs + Math.max(at - (this.#runningSince ?? at), 0));
  }

  start(at: number): void {
    this.#runningSince ??= at;
  }

  stopAt(elapsedMs: number): void {
    this.#bankedMs = elapsedMs;
    this.#runningSince = undefined;
  }
}
