import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Summary } from '../../scoring/summary.ts';
import { useData } from '../data/data.ts';
import type { GameDigest } from '../data/storage/digests.ts';
import { say } from '../platform/language.ts';
import '../ui/lists.css';

const BATCH = 200;

interface Digests {
  /** Those that are ready so far. */
  readonly digests: readonly GameDigest[];
  /** Shown until all are. */
  readonly progress?: JSX.Element;
}

/** Reviews games in the background, the latest first. */
export function useDigests(games: readonly Summary[]): Digests {
  const { background } = useData();
  const state = useSignal({ games, digests: [] as GameDigest[], done: 0 });
  useLayoutEffect(() => {
    const reviewing = new AbortController();
    async function review(): Promise<void> {
      const ids = games.map(({ id }) => id).reverse();
      const digests: GameDigest[] = [];
      for (let done = 0; done < ids.length;) {
        const batch = ids.slice(done, (done += BATCH));
        const found = await background.run((tasks) => tasks.digestsOf(batch), reviewing.signal);
        if (reviewing.signal.aborted) return;
        digests.push(...(found ?? []));
        if (!found) done = ids.length;
        state.value = { games, digests, done };
      }
    }
    void review();
    return () => reviewing.abort();
  }, [games]);

  const { digests, done } = state.value.games === games ? state.value : { digests: [], done: 0 };
  if (done >= games.length) return { digests };
  const progress = (
    <label>
      <small>{say('progress.reviewing', { done, count: games.length })}</small>
      <progress value={done} max={games.length} />
    </label>
  );
  return { digests, progress };
}
