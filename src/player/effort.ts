export const EFFORTS = ['fast', 'default', 'deep'] as const;

/** How much work a move may take. A position always gets the same move at the same effort. */
export type Effort = (typeof EFFORTS)[number];

/** One round of looking ahead. */
export interface Round {
  /** How many guesses it takes, of those that the round before left. */
  readonly cells: number;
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
  /** One for each move of looking ahead. */
  readonly rounds: readonly Round[];
  /** What looking ahead may spend, in the solver's steps. */
  readonly lookaheadSteps: number;
}

export const LIMITS: Record<Effort, Limits> = {
  fast: {
    searches: [{ layouts: 200, width: Infinity, steps: 300_000 }],
    rounds: [{ cells: 3, margin: 0 }],
    lookaheadSteps: 100_000,
  },
  default: {
    searches: [
      { layouts: 2000, width: Infinity, steps: 600_000 },
      { layouts: 6000, width: 1, steps: 12_000_000 },
    ],
    rounds: [{ cells: 6, margin: 0 }],
    lookaheadSteps: 500_000,
  },
  deep: {
    searches: [
      { layouts: 100_000, width: Infinity, steps: 200_000_000 },
      { layouts: 100_000, width: 2, steps: 100_000_000 },
    ],
    rounds: [
      { cells: 24, margin: 0.04 },
      { cells: 8, margin: 0.015 },
      { cells: 3, margin: 0 },
    ],
    lookaheadSteps: 3_000_000,
  },
};
