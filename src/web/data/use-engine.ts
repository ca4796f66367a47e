import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useData } from './data.ts';
import type { Tasks } from './engine/connect.ts';
import { LINGER_MS } from './engine/engine.ts';

/** With neither of these, the job is still running or was not asked for. */
export interface Answer<Result> {
  readonly result?: Result;
  /** Given only if the job failed. It runs the job again. */
  readonly retry?: () => void;
}

const WAITING = {};

/** The answer to a job, which is run again when `inputs` change. It is never for earlier inputs. */
export function useEngine<Result>(
  job: ((tasks: Tasks) => Promise<Result>) | undefined | false,
  inputs: readonly unknown[],
  which: 'engine' | 'background' = 'engine',
): Answer<Result> {
  const worker = useData()[which];
  const [tries, setTries] = useState(0);
  const asking = useMemo(() => new AbortController(), [Boolean(job), tries, ...inputs]);
  const [last, setLast] = useState<{ to: AbortController; answer: Answer<Result> }>();
  useLayoutEffect(() => {
    if (!job) return undefined;
    const failure = { retry: () => setTries(tries + 1) };
    void worker
      .run(async (tasks) => ({ result: await job(tasks) }), asking.signal)
      .then(
        (answer) => asking.signal.aborted || setLast({ to: asking, answer: answer ?? failure }),
      );
    return () => asking.abort();
  }, [asking]);
  return last?.to === asking ? last.answer : WAITING;
}

/** Keeps a result through the short wait for the next, so that what it draws does not flicker. */
export function useLingering<Result>(result: Result | undefined): Result | undefined {
  const [last, setLast] = useState(result);
  useLayoutEffect(() => {
    if (result !== undefined) setLast(result);
    const timer = setTimeout(() => setLast(result), LINGER_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return result ?? last;
}
