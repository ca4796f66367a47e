// As many puzzles as can be solved in three minutes, each harder than the last.

import type { Puzzle } from '../patterns/puzzle.ts';

export const RUSH_MS = 180_000;
export const RUSH_LIVES = 3;

const FIRST_RATING = 400;
const RATING_STEP = 45;

export interface Rush {
  readonly id: string;
  readonly endsAt: number;
  readonly score: number;
  readonly missed: readonly Puzzle[];
}

export function startRush(id: string, now: number): Rush {
  return { id, endsAt: now + RUSH_MS, score: 0, missed: [] };
}

export function isOver({ endsAt, missed }: Rush, now: number): boolean {
  return now >= endsAt || missed.length >= RUSH_LIVES;
}

/** An answer that comes after the end counts for nothing. */
export function afterAnswer(rush: Rush, puzzle: Puzzle, solved: boolean, now: number): Rush {
  if (isOver(rush, now)) return rush;
  return solved
    ? { ...rush, score: rush.score + 1 }
    : { ...rush, missed: [...rush.missed, puzzle] };
}

/** The rating to deal the next puzzle at. */
export function ratingIn({ score }: Rush): number {
  return FIRST_RATING + RATING_STEP * score;
}
