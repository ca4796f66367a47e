import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { GameRecord } from '../../core/record.ts';
import type { Opinion } from '../../review/opinion.ts';
import type { ReviewedMove } from '../../review/review.ts';
import type { BotResult } from '../../simulation/play.ts';
import { useData } from './data.ts';

/** A player who restarts at once is spared the work. */
const PATIENCE_MS = 500;
const MOST_GUESSES = 50;

export interface Opinions {
  /** By the move's index in the log. */
  readonly ofMoves: ReadonlyMap<number, Opinion>;
  /** For a lost game, how Surefoot fares on its board. */
  readonly rematch?: BotResult;
}

/** The deeper figures for some moves of a game, the last first, as they arrive. */
export function useOpinions(
  record: GameRecord,
  moves: readonly ReviewedMove[] | undefined,
): Opinions {
  const { background } = useData();
  const opinions = useSignal<Opinions>({ ofMoves: new Map() });
  useLayoutEffect(() => {
    if (!moves) return undefined;
    const guesses = moves
      .filter(({ risk }) => risk)
      .slice(-MOST_GUESSES)
      .reverse();
    return afterPatience(async (signal) => {
      const rematch = moves.at(-1)?.hitMine
        ? await background.run((tasks) => tasks.rematch(record), signal)
        : undefined;
      const ofMoves = new Map<number, Opinion>();
      opinions.value = { ofMoves, rematch };
      for (const move of guesses) {
        const opinion = await background.run((tasks) => tasks.secondOpinion(record, move), signal);
        if (opinion) opinions.value = { ofMoves: ofMoves.set(move.index, opinion), rematch };
      }
    });
  }, [moves]);
  return opinions.value;
}

/** How Surefoot fares on the board of a lost game, once that is known. */
export function useRematch(record: GameRecord): BotResult | undefined {
  const { background } = useData();
  const rematch = useSignal<BotResult | undefined>(undefined);
  useLayoutEffect(
    () =>
      afterPatience(async (signal) => {
        rematch.value = await background.run((tasks) => tasks.rematch(record), signal);
      }),
    [],
  );
  return rematch.value;
}

/** Returns what calls the work off. */
function afterPatience(work: (signal: AbortSignal) => Promise<void>): () => void {
  const asking = new AbortController();
  const timer = setTimeout(() => void work(asking.signal), PATIENCE_MS);
  return () => {
    clearTimeout(timer);
    asking.abort();
  };
}
