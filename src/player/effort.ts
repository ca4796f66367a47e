export const EFFORTS = ['fast', 'default', 'deep'] as const;

/** How much work a move may take. A position always gets the same move at the same effort. */
export type Effort = (typeof EFFORTS)[number];

/** Which guesses a round of looking ahead takes: the best few, if within a share of the best. */
export interface Breadth {
  readonly cells: number;
  readonly margin: number;
}

export interface Limits {
  /** The most layouts that the endgame search takes on. */
  readonly layouts: number;
  /** What that search may spend. A step is a look at one cell of one layout. */
  readonly searchSteps: number;
  /** One for each move of looking ahead. */
  readonly rounds: readonly [Breadth, ...Breadth[]];
  /** What looking ahead may spend, in the solver's steps. */
  readonly lookaheadSteps: number;
}

export const LIMITS: Record<Effort, Limits> = {
  fast: {
    layouts: 100,
    searchSteps: 100_000,
    rounds: [{ cells: 4, margin: 0.05 }],
    lookaheadSteps: 100_000,
  },
  default: {
    layouts: 500,
    searchSteps: 1_000_000,
    rounds: [{ cells: 10, margin: 0.1 }],
    lookaheadSteps: 500_000,
  },
  deep: {
    layouts: 50_000,
    searchSteps: 200_000_000,
    rounds: [
      { cells: 40, margin: 0.25 },
      { cells: 8, margin: 0.04 },
      { cells: 3, margin: 0.015 },
    ],
    lookaheadSteps: 3_000_000,
  },
};
