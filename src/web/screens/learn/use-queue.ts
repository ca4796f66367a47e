import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Gives `null` when there are no more, and nothing if it failed or was cancelled. */
export type Deal<Item> = (cancel: AbortSignal, after?: Item) => Promise<Item | null | undefined>;

export interface Queue<Item> {
  /** It stays while the next is awaited, so that the screen does not blink. */
  readonly current?: Item;
  readonly state: 'ready' | 'waiting' | 'failed' | 'ended';
  /** Goes on to the next, or tries again after a failure. */
  readonly advance: () => void;
}

/** Items one at a time, with the next always dealt ahead. */
export function useQueue<Item>(deal: Deal<Item>, first?: Item): Queue<Item> {
  const [queue, setQueue] = useState<Omit<Queue<Item>, 'advance'>>({
    current: first,
    state: first ? 'ready' : 'waiting',
  });
  const [life] = useState(() => new AbortController());
  const { signal } = life;
  const latest = useRef(deal);
  latest.current = deal;
  const ahead = useRef<ReturnType<Deal<Item>>>(undefined);

  async function take(): Promise<void> {
    const item = await (ahead.current ?? latest.current(signal, queue.current));
    if (signal.aborted) return;
    ahead.current = item ? latest.current(signal, item) : undefined;
    if (item) setQueue({ current: item, state: 'ready' });
    else setQueue({ state: item === null ? 'ended' : 'failed' });
  }

  useLayoutEffect(() => {
    if (queue.state === 'waiting') void take();
  }, [queue.state]);
  useLayoutEffect(() => {
    if (first) ahead.current = deal(signal, first);
    return () => life.abort();
  }, []);
  return { ...queue, advance: () => setQueue((now) => ({ ...now, state: 'waiting' })) };
}
