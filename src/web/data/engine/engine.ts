import type { RunningWorker, Tasks } from './connect.ts';

/** Most work ends sooner than a new worker could start, so cancelled work gets this long to. */
const GRACE_MS = 100;
/** How long an answer may stay on screen while the next is being worked out. */
export const LINGER_MS = 150;

/** A worker that does one job at a time. It starts when first needed, and again after a failure. */
export class Engine {
  readonly #onFailure: () => void;
  #running: RunningWorker | undefined;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  /** Resolves to nothing if the job was cancelled or failed. */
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
      const { worker, tasks } = (this.#running ??= (await import('./connect.ts')).startWorker());
      if (cancel?.aborted) return undefined;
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
      this.#onFailure();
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
