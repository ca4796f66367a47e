import { refusal } from './arguments.ts';

/** Turns a program's own clock into a game's: whole milliseconds that never run backward. */
export class Stopwatch {
  readonly #clock: () => unknown;
  #startMs = 0;
  #elapsedMs = 0;

  constructor(clock: unknown = () => 0) {
    if (typeof clock !== 'function') throw refusal('option', 'clock', 'library.wrong.clock', clock);
    this.#clock = clock as () => unknown;
  }

  start(): void {
    this.#startMs = this.#now();
  }

  read(): number {
    this.#elapsedMs = Math.max(this.#elapsedMs, Math.round(this.#now() - this.#startMs));
    return this.#elapsedMs;
  }

  #now(): number {
    const now = this.#clock.call(undefined);
    if (typeof now === 'number' && Number.isFinite(now)) return now;
    throw refusal('option', 'clock', 'library.wrong.time', now);
  }
}
