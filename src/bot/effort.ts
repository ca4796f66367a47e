export const EFFORTS = ['fast', 'default', 'deep'] as const;

/** How much work a move may take. A position always gets the same move at the same effort. */
export type Effort = (typeof EFFORTS)[number];

/** Behind hints, watching, the rematch and second opinions alike, so that they never disagree. */
export const ADVICE_EFFORT: Effort = 'deep';

/** One round of looking ahead. */
export interface Round {
  /** How many guesses it takes, of those that the round before left. */
  readonly cells: number;
  /** How many moves it looks ahead, the guess included. */
  readonly moves: number;
  /** A line of play is followed no further once its chance is below this. */
  readonly rarest: number;
  /** It leaves those that are within this share of the best. */
  readonly margin: number;
}

/** One way to search an endgame. */
export interface SearchLimits {
  /** The most layouts that it takes on. */
  readonly layouts: number;
  /** How many cells it tries for each guess after the first. Only `Infinity` is exact. */
  readonly width: number;
  /** What it may spend. A step is a look at one cell of one layout. */
  readonly steps: number;
}

export interface Limits {
  /** Tried in turn, until one finishes. */
  readonly searches: readonly SearchLimits[];
  /** Each looks further than the one before. */
  readonly rounds: readonly Round[];
  /** What looking ahead may spend, in the solver's steps. */
  readonly lookaheadSteps: number;
}

export const LIMITS: Record<Effort, Limits> = {
  fast: {
    searches: [{ layouts: 200, width: Infinity, steps: 300_000 }],
    rounds: [{ cells: 3, moves: 1, rarest: 0, margin: 0 }],
    lookaheadSteps: 100_000,
  },
  default: {
    searches: [
      { layouts: 2000, width: Infinity, steps: 600_000 },
      { layouts: 10_000, width: 2, steps: 40_000_000 },
    ],
    rounds: [
      { cells: 10, moves: 1, rarest: 0, margin: 0.05 },
      { cells: 6, moves: 5, rarest: 0.1, margin: 0 },
    ],
    lookaheadSteps: 500_000,
  },
  deep: {
    searches: [
      { layouts: 100_000, width: Infinity, steps: 200_000_000 },
      { layouts: 100_000, width: 2, steps: 100_000_000 },
    ],
    rounds: [
      { cells: 20, moves: 1, rarest: 0, margin: 0.08 },
      { cells: 10, moves: 5, rarest: 0.05, margin: 0.02 },
      { cells: 4, moves: 7, rarest: 0.01, margin: 0 },
    ],
    lookaheadSteps: 3_000_000,
  },
};
