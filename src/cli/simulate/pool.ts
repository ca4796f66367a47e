import { Tinypool } from 'tinypool';
import { message } from '../../messages/message.ts';
import { added, NO_GAMES, type WinCount } from '../../simulation/win-count.ts';
import { CommandError } from '../command-error.ts';
import type { Answer, Batch, Run } from './run.ts';

export interface PoolOptions {
  /** A module whose default export answers a `Task`. */
  readonly worker: URL;
  readonly threads: number;
  readonly batchSize: number;
  readonly signal: AbortSignal;
  readonly onProgress: (tally: WinCount) => void;
}

/** Enough that one slow batch leaves no thread idle. */
const BATCHES_AHEAD_PER_THREAD = 32;

/**
 * Plays the games on worker threads, until they are done or the signal comes. It counts an unbroken
 * stretch of games from the first, so that a later run can go on from its end.
 */
export async function playInPool(run: Run, all: Batch, options: PoolOptions): Promise<WinCount> {
  const { worker, batchSize, signal, onProgress } = options;
  const threads = Math.min(options.threads, Math.ceil(all.games / batchSize));
  const pool = new Tinypool({ filename: worker.href, minThreads: threads, maxThreads: threads });
  const play = (batch: Batch): Promise<Answer> =>
    (pool.run({ run, batch }) as Promise<Answer>).catch(stopped);
  const answers = startedAhead(batchesOf(all, batchSize), play, BATCHES_AHEAD_PER_THREAD * threads);
  // Ending the threads settles whatever they still owe.
  let ending: Promise<void> | undefined;
  const end = (): Promise<void> => (ending ??= pool.destroy());
  signal.addEventListener('abort', () => void end());

  let tally = NO_GAMES;
  try {
    for (const owed of answers) {
      const answer = await owed;
      if (signal.aborted) break;
      if ('failure' in answer) throw new CommandError(answer.failure);
      tally = added(tally, answer);
      onProgress(tally);
    }
  } finally {
    await end();
  }
  return tally;
}

function stopped(error: unknown): Answer {
  return { failure: message('simulate.workerStopped', { cause: (error as Error).message }) };
}

function* batchesOf({ from, games }: Batch, size: number): Generator<Batch> {
  for (let done = 0; done < games; done += size) {
    yield { from: from + done, games: Math.min(size, games - done) };
  }
}

/** Gives the answers in order, with only so many under way: a run may have 10^15 games. */
function* startedAhead(
  batches: Iterable<Batch>,
  start: (batch: Batch) => Promise<Answer>,
  most: number,
): Generator<Promise<Answer>> {
  const started: Promise<Answer>[] = [];
  for (const batch of batches) {
    if (started.push(start(batch)) === most) yield started.shift()!;
  }
  yield* started;
}
