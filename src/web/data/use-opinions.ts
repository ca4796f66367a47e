import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameRecord } from '../../core/record.ts';
import { withOpinion, type Opinion } from '../../review/opinion.ts';
import type { GameReview, ReviewedMove } from '../../review/review.ts';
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
    const asking = new AbortController();
    async function ask(guesses: readonly ReviewedMove[]): Promise<void> {
      const { signal } = asking;
      const isLost = moves?.at(-1)?.hitMine;
      const rematch = isLost
        ? await background.run((tasks) => tasks.rematch(record), signal)
        : undefined;
      const ofMoves = new Map<number, Opinion>();
      opinions.value = { ofMoves, rematch };
      for (const move of guesses) {
        const opinion = await background.run((tasks) => tasks.secondOpinion(record, move), signal);
        if (opinion) opinions.value = { ofMoves: ofMoves.set(move.index, opinion), rematch };
      }
    }
    const guesses = moves
      .filter(({ risk }) => risk)
      .slice(-MOST_GUESSES)
      .reverse();
    const timer = setTimeout(() => void ask(guesses), PATIENCE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [moves]);
  return opinions.value;
}

/** A review as its second opinions leave it. */
export function useRevised(
  review: GameReview | undefined,
  opinions: Opinions,
): GameReview | undefined {
  return useMemo(
    () =>
      review && {
        ...review,
        moves: review.moves.map((move) => withOpinion(move, opinions.ofMoves.get(move.index))),
      },
    [review, opinions],
  );
}
