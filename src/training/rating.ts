import glicko2 from 'glicko2-lite';
import type { Attempt } from '../formats/attempt.ts';

export interface Rating {
  readonly value: number;
  /** How far off the value may well be. */
  readonly deviation: number;
  readonly volatility: number;
}

/** Low, so that a newcomer's first puzzles are easy. A strong player leaves it within a few. */
export const FIRST_RATING: Rating = { value: 800, deviation: 300, volatility: 0.06 };

/** A puzzle's rating is only an estimate from its proof, so no one result says much. */
const PUZZLE_DEVIATION = 150;
const SETTLED_DEVIATION = 110;
const LOWEST = 100;

/** Glicko-2, with each puzzle as a rating period of its own. */
export function ratingAfter(before: Rating, puzzle: number, solved: boolean): Rating {
  const { rating, rd, vol } = glicko2(before.value, before.deviation, before.volatility, [
    [puzzle, PUZZLE_DEVIATION, Number(solved)],
  ]);
  return { value: Math.max(rating, LOWEST), deviation: rd, volatility: vol };
}

export function ratingOf(log: readonly Attempt[]): Rating {
  return log.reduce(
    (rating, attempt) =>
      attempt.kind === 'puzzle' && attempt.rating !== undefined
        ? ratingAfter(rating, attempt.rating, attempt.solved)
        : rating,
    FIRST_RATING,
  );
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > SETTLED_DEVIATION;
}
