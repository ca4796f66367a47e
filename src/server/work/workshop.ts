import { Refusal } from '../../club/refusals.ts';
import { levelName, type BoardSize } from '../../core/board-size.ts';
import { Queues } from '../queues.ts';
import type { Job, Tasks } from './tasks.ts';

/** Each has threads of its own, so that nothing quick waits for anything slow. */
export type Lane = 'quick' | 'slow';

export interface Pool {
  run(job: Job): Promise<unknown>;
  destroy(): Promise<void>;
}

/** Of one member's jobs, in one lane. */
const MOST_WAITING = 16;

/** A search on a standard level takes milliseconds. On a custom board it can take many seconds. */
export function laneFor(size: BoardSize): Lane {
  return levelName(size) ? 'quick' : 'slow';
}

/** Runs tasks away from the thread that answers moves. A member has one thread of a lane at a time. */
export class Workshop {
  readonly #pools: Record<Lane, Pool>;
  readonly #queues = new Queues();

  constructor(openPool: (lane: Lane) => Pool) {
    this.#pools = { quick: openPool('quick'), slow: openPool('slow') };
  }

  async run<Name extends keyof Tasks>(
    lane: Lane,
    member: string,
    name: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<ReturnType<Tasks[Name]>> {
    const key = `${lane} ${member}`;
    if (this.#queues.lengthOf(key) >= MOST_WAITING) throw new Refusal('too-fast');
    const result = await this.#queues.run(key, () => this.#pools[lane].run({ name, args }));
    return result as ReturnType<Tasks[Name]>;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.destroy()));
  }
}
