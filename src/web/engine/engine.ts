import { wrap } from 'comlink';
import { warn } from '../ui/notices.tsx';
import type { TASKS } from './tasks.ts';

/** Most work ends sooner than a new worker could start, so cancelled work gets this long to. */
const GRACE_MS = 100;
/** How long an answer may stay on screen while the next is being worked out. */
export const LINGER_MS = 150;

/** Comlink's own `Remote` type turns a union of results into a union of promises. */
export type Tasks = {
  [Name in keyof typeof TASKS]: (
    ...values: Parameters<(typeof TASKS)[Name]>
  ) => Promise<Awaited<ReturnType<(typeof TASKS)[Name]>>>;
};

/** A worker that does one job at a time. It starts when first needed, and again after a failure. */
class Engine {
  #running: { worker: Worker; tasks: Tasks } | undefined;
  #lastJob: Promise<unknown> = Promise.resolve();

  /** Resolves to nothing if the job was cancelled, or failed, which the player is told. */
  run<Result>(
    job: (tasks: Tasks) => Promise<Result>,
    cancel?: AbortSignal,
  ): Promise<Result | undefined> {
    const result = this.#lastJob.then(() =>
      cancel?.aborted ? undefined : this.#runNow(job, cancel),
    );
    this.#lastJob = result;
    return result;
  }

  async #runNow<Result>(
    job: (tasks: Tasks) => Promise<Result>,
    cancel?: AbortSignal,
  ): Promise<Result | undefined> {
    const watching = new AbortController();
    try {
      const { worker, tasks } = (this.#running ??= start());
      const interrupted = new Promise<undefined>((resolve, reject) => {
        const { signal } = watching;
        worker.addEventListener('error', () => reject(new Error('The worker failed.')), { signal });
        cancel?.addEventListener('abort', () => setTimeout(resolve, GRACE_MS), { signal });
      });
      const ended = await Promise.race([job(tasks).then((result) => ({ result })), interrupted]);
      // A busy worker hears no message, so the only way to stop it is to end it.
      if (!ended) this.#stop();
      return cancel?.aborted ? undefined : ended?.result;
    } catch (error) {
      console.error(error);
      this.#stop();
      warn('The solver stopped unexpectedly. Your game is safe: try again.');
      return undefined;
    } finally {
      watching.abort();
    }
  }

  #stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}

function start(): { worker: Worker; tasks: Tasks } {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, tasks: wrap(worker) };
}

/** For what the player waits on. */
export const engine = new Engine();
/** For reviews of stored games, which can take minutes. */
export const background = new Engine();
