// What the review calls a move and a game, and the figures that sum a game up.

import type { MessageId } from '../../../messages/message.ts';
import { digestOf } from '../../../review/digest.ts';
import { survivalOf } from '../../../review/explain-game.ts';
import type { Verdict } from '../../../review/judgement.ts';
import type { GameReview, ReviewedMove } from '../../../review/review.ts';

export type MarkKind =
  'mistake' | 'guess' | 'safe' | 'unknown' | 'pause' | 'wasted' | 'trade' | 'slow';

/** A move worth going back to. */
export interface KeyMoment {
  readonly move: ReviewedMove;
  readonly mark: MarkKind;
}

export interface Overview {
  readonly headline: MessageId;
  readonly tone?: 'good' | 'bad' | 'amber';
  readonly mistakes: number;
  readonly guesses: number;
  /** The chance of surviving every risk that was taken and not undone. */
  readonly survival: number;
}

const NAMES: Record<Verdict, MessageId> = {
  safe: 'review.move.safe',
  blunder: 'review.move.blunder',
  'forced-guess': 'review.move.forced',
  'needless-guess': 'review.move.needless',
  unknown: 'review.move.unknown',
};

export function verdictName(move: ReviewedMove): MessageId {
  if (move.forgiven) return 'review.move.forgiven';
  if (move.riskierButBest) return 'review.move.best';
  if (move.unavoidable) return 'review.move.sound';
  if (move.isFirst) return 'review.move.first';
  if (move.verdict === 'forced-guess' && move.mistake) return 'review.move.risky';
  return NAMES[move.verdict];
}

export function markOf({ verdict, mistake, unavoidable }: ReviewedMove): MarkKind {
  if (mistake) return 'mistake';
  if (verdict === 'safe') return 'safe';
  return verdict === 'unknown' && !unavoidable ? 'unknown' : 'guess';
}

/** Every move that was not safe, in order of play, and then the safe ones that took longest. */
export function keyMomentsOf({ moves, hesitations }: GameReview): KeyMoment[] {
  const risky = moves.filter(({ verdict }) => verdict !== 'safe');
  const paused = hesitations.filter(({ move }) => move.verdict === 'safe');
  return [
    ...risky.map((move) => ({ move, mark: markOf(move) })),
    ...paused.map(({ move }) => ({ move, mark: 'pause' as const })),
  ];
}

export function overviewOf(review: GameReview): Overview {
  const count = (mark: MarkKind): number =>
    review.moves.filter((move) => markOf(move) === mark).length;
  return {
    ...headlineOf(review),
    mistakes: count('mistake'),
    guesses: count('guess'),
    survival: survivalOf(review.moves),
  };
}

function headlineOf(review: GameReview): Pick<Overview, 'headline' | 'tone'> {
  const { outcome, loss, mistakes, minesExpected } = digestOf(review);
  if (loss === 'mistake') return { headline: 'review.avoidable', tone: 'bad' };
  if (loss === 'bad-luck') return { headline: 'review.badLuck', tone: 'amber' };
  if (outcome === 'lost') return { headline: 'review.lost' };
  if (outcome === 'abandoned') return { headline: 'review.abandoned' };
  if (outcome === 'unfinished') return { headline: 'review.unfinished' };
  if (mistakes > 0) return { headline: 'review.wonWithMistakes', tone: 'good' };
  if (review.moves.some((move) => markOf(move) === 'unknown'))
    return { headline: 'review.won', tone: 'good' };
  return { headline: minesExpected > 0 ? 'review.wellPlayed' : 'review.flawless', tone: 'good' };
}
