import { Tinypool } from 'tinypool';
import { message } from '../../messages/message.ts';
import { CommandError } from '../command-error.ts';
import type { Answer, Batch, Task } from './run.ts';
import type { Jobs } from './worker.ts';

/** Enough that one slow batch leaves no thread idle. */
const BATCHES_AHEAD_PER_THREAD = 32;

/** Worker threads, which last until `end` or the signal. */
export class Pool {
  readonly threads: number;
  readonly signal: AbortSignal;
  readonly #threads: Tinypool;
  #ending: Promise<void> | undefined;

  /** @param worker A module whose default export answers a `Task`. */
  constructor(worker: URL, threads: number, signal: AbortSignal) {
    this.threads = threads;
    this.signal = signal;
    this.#threads = new Tinypool({
      filename: worker.href,
      minThreads: threads,
      maxThreads: threads,
    });
    signal.addEventListener('abort', () => void this.end());
  }

  async run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
  ): Promise<ReturnType<Jobs[Job]>> {
    // Tinypool would start new threads for it.
    if (this.#ending) throw new Error('The pool has ended.');
    const task: Task = { job, input };
    const answer = (await this.#threads.run(task).catch(stopped)) as Answer;
    if ('failure' in answer) throw new CommandError(answer.failure);
    return answer.result as ReturnType<Jobs[Job]>;
  }

  /** This also settles whatever the threads still owe. */
  end(): Promise<void> {
    return (this.#ending ??= this.#threads.destroy());
  }
}

function stopped(error: unknown): Answer {
  return { failure: message('simulate.workerStopped', { cause: (error as Error).message }) };
}

/**
 * The result of each batch in turn, until the pool's signal comes. So they are of an unbroken
 * stretch of games from the first, and a later run can go on from its end.
 */
export async function* inOrder<Result>(
  all: Batch,
  batchSize: number,
  { threads, signal }: Pick<Pool, 'threads' | 'signal'>,
  play: (batch: Batch) => Promise<Result>,
): AsyncGenerator<Result> {
  const most = BATCHES_AHEAD_PER_THREAD * threads;
  for (const owed of startedAhead(batchesOf(all, batchSize), play, most)) {
    await Promise.allSettled([owed]);
    if (signal.aborted) return;
    yield owed;
  }
}

function* batchesOf({ from, games }: Batch, size: number): Generator<Batch> {
  for (let done = 0; done < games; done += size) {
    yield { from: from + done, games: Math.min(size, games - done) };
  }
}

/** Has only so many under way: a run may have 10^15 games. */
function* startedAhead<Result>(
  batches: Iterable<Batch>,
  start: (batch: Batch) => Promise<Result>,
  most: number,
): Generator<Promise<Result>> {
  const started: Promise<Result>[] = [];
  for (const batch of batches) {
    const owed = start(batch);
    // A failure waits for its turn to be told.
    owed.catch(() => undefined);
    if (started.push(owed) === most) yield started.shift()!;
  }
  yield* started;
}
