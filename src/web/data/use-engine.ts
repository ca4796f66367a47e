import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useData } from './data.ts';
import { LINGER_MS } from './engine/engine.ts';
import type { Tasks } from './engine/connect.ts';

/**
 * The result of a job, which is run again when `inputs` change. Until it is ready there is nothing,
 * and never the result for earlier inputs.
 */
export function useEngine<Result>(
  job: ((tasks: Tasks) => Promise<Result>) | undefined | false,
  inputs: readonly unknown[],
  which: 'engine' | 'background' = 'engine',
): Result | undefined {
  const worker = useData()[which];
  const asking = useMemo(() => new AbortController(), [Boolean(job), ...inputs]);
  const [answer, setAnswer] = useState<{ to: AbortController; result?: Result }>();
  useLayoutEffect(() => {
    if (job)
      void worker.run(job, asking.signal).then((result) => setAnswer({ to: asking, result }));
    return () => asking.abort();
  }, [asking]);
  return answer?.to === asking ? answer.result : undefined;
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
