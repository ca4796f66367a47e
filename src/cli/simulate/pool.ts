import type { Worker } from 'node:worker_threads';
import { added, NO_GAMES, type WinCount } from '../../simulation/win-count.ts';
import type { Batch } from './run.ts';

export interface PoolOptions {
  readonly startWorker: () => Worker;
  readonly threads: number;
  readonly batchSize: number;
  readonly signal: AbortSignal;
  readonly onProgress: (tally: WinCount) => void;
}

export interface PoolRun {
  /** Of an unbroken stretch of games from the first, so that a later run can go on from its end. */
  readonly tally: WinCount;
  /** Why a worker died, if one did. */
  readonly failure?: Error;
}

/** Plays the games on worker threads, until they are done, the signal comes or a worker dies. */
export async function playInPool(all: Batch, options: PoolOptions): Promise<PoolRun> {
  const { startWorker, threads, batchSize, signal, onProgress } = options;
  const ledger = new Ledger(all, batchSize);
  const workers: Worker[] = [];
  const outcome = await new Promise<PoolRun>((resolve) => {
    const end = (failure?: Error): void => resolve({ tally: ledger.tally, failure });
    const employ = (worker: Worker): void => {
      const batch = ledger.take();
      if (!batch) return;
      worker.postMessage(batch);
      worker.once('message', (tally: WinCount) => {
        employ(worker);
        ledger.enter(batch, tally);
        onProgress(ledger.tally);
        if (ledger.tally.games === all.games) end();
      });
    };
    signal.addEventListener('abort', () => end());
    while (workers.length < Math.min(threads, Math.ceil(all.games / batchSize))) {
      const worker = startWorker();
      workers.push(worker);
      worker.on('error', end);
      worker.on('exit', (code) => end(new Error(`It exited with status ${code}.`)));
      employ(worker);
    }
  });
  await Promise.all(workers.map((worker) => worker.removeAllListeners('message').terminate()));
  return outcome;
}

/** Hands out batches, and counts each only once all those before it are in. */
class Ledger {
  tally = NO_GAMES;
  readonly #all: Batch;
  readonly #batchSize: number;
  /** Batches that came in ahead of their turn, by their first game. */
  readonly #early = new Map<number, WinCount>();
  #taken = 0;

  constructor(all: Batch, batchSize: number) {
    this.#all = all;
    this.#batchSize = batchSize;
  }

  take(): Batch | undefined {
    const from = this.#all.from + this.#taken;
    const games = Math.min(this.#batchSize, this.#all.games - this.#taken);
    this.#taken += games;
    return games > 0 ? { from, games } : undefined;
  }

  enter({ from }: Batch, tally: WinCount): void {
    this.#early.set(from, tally);
    for (;;) {
      const due = this.#all.from + this.tally.games;
      const next = this.#early.get(due);
      if (!next) return;
      this.#early.delete(due);
      this.tally = added(this.tally, next);
    }
  }
}
