// The little of a review that statistics need, which is small enough to keep for every game.

import type { Outcome } from '../core/game-state.ts';
import { GRADES, type Grade } from '../core/grade.ts';
import { groupBy } from '../core/group-by.ts';
import type { ProofThemeId } from '../patterns/themes.ts';
import type { GameReview, ReviewedMove } from './review.ts';

/** `unknown`: the position was beyond the solver's budget. */
export type LossCause = 'bad-luck' | 'mistake' | 'unknown';

export interface Digest {
  readonly outcome: Outcome;
  /** Only for a lost game. */
  readonly loss?: LossCause;
  readonly mistakes: number;
  /** By the moves that left a known risk to luck, undone ones included. */
  readonly minesHit: number;
  /** The sum of those risks: what average luck would have hit. */
  readonly minesExpected: number;
  /** For each kind of reasoning, the log index of each move that passed over such a safe cell. */
  readonly missed: Readonly<Record<Grade, readonly number[]>>;
  /** The theme of each such cell that has one, with the move's log index. */
  readonly missedThemes: readonly { readonly theme: ProofThemeId; readonly index: number }[];
}

export interface Totals {
  readonly games: number;
  readonly wins: number;
  readonly losses: Readonly<Record<LossCause, number>>;
  readonly mistakes: number;
  readonly minesHit: number;
  readonly minesExpected: number;
  readonly missed: Readonly<Record<Grade, number>>;
  /** The most often missed come first. */
  readonly missedThemes: readonly { readonly theme: ProofThemeId; readonly count: number }[];
}

export function digestOf({ outcome, moves }: GameReview): Digest {
  const weighed = moves.filter(
    ({ risk, forgiven, punished }) => risk !== null && !forgiven && !punished,
  );
  return {
    outcome,
    loss: outcome === 'lost' ? causeOfLoss(moves.at(-1)!) : undefined,
    mistakes: moves.filter(({ mistake }) => mistake).length,
    minesHit: weighed.filter(({ hitMine }) => hitMine).length,
    minesExpected: weighed.reduce((sum, { risk }) => sum + risk!, 0),
    missed: byGrade((grade) =>
      moves.filter(({ missed }) => missed?.reasoning === grade).map(({ index }) => index),
    ),
    missedThemes: moves.flatMap(({ missed, index }) =>
      missed?.theme ? [{ theme: missed.theme, index }] : [],
    ),
  };
}

export function totalDigests(digests: readonly Digest[]): Totals {
  const sum = (valueOf: (digest: Digest) => number | boolean): number =>
    digests.reduce((total, digest) => total + Number(valueOf(digest)), 0);
  const lostBy = (cause: LossCause): number => sum(({ loss }) => loss === cause);
  return {
    games: digests.length,
    wins: sum(({ outcome }) => outcome === 'won'),
    losses: {
      'bad-luck': lostBy('bad-luck'),
      mistake: lostBy('mistake'),
      unknown: lostBy('unknown'),
    },
    mistakes: sum(({ mistakes }) => mistakes),
    minesHit: sum(({ minesHit }) => minesHit),
    minesExpected: sum(({ minesExpected }) => minesExpected),
    missed: byGrade((grade) => sum(({ missed }) => missed[grade].length)),
    missedThemes: countThemes(digests),
  };
}

export function causeOfLoss({ mistake, unavoidable, verdict }: ReviewedMove): LossCause {
  if (mistake) return 'mistake';
  return verdict === 'unknown' && !unavoidable ? 'unknown' : 'bad-luck';
}

function countThemes(digests: readonly Digest[]): Totals['missedThemes'] {
  const misses = digests.flatMap(({ missedThemes }) => missedThemes);
  return [...groupBy(misses, ({ theme }) => theme)]
    .map(([theme, { length }]) => ({ theme, count: length }))
    .sort((a, b) => b.count - a.count);
}

function byGrade<T>(valueOf: (grade: Grade) => T): Record<Grade, T> {
  return Object.fromEntries(GRADES.map((grade) => [grade, valueOf(grade)])) as Record<Grade, T>;
}
