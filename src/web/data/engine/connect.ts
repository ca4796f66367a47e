import { wrap } from 'comlink';
import type { WorkerTasks } from './tasks.ts';

/** Comlink's own `Remote` type turns a union of results into a union of promises. */
export type Tasks = {
  [Name in keyof WorkerTasks]: (
    ...values: Parameters<WorkerTasks[Name]>
  ) => Promise<Awaited<ReturnType<WorkerTasks[Name]>>>;
};

export interface RunningWorker {
  readonly worker: Worker;
  readonly tasks: Tasks;
}

export function startWorker(): RunningWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, tasks: wrap(worker) };
}
