// A hint and its proof, as plain data that can cross to and from a worker.

import type { Cell } from '../core/grid.ts';

export type Hint = SafeHint | GuessHint | { readonly kind: 'solved' };

/** A cell that is safe to open, and why. */
export interface SafeHint {
  readonly kind: 'safe';
  readonly cell: Cell;
  /** Whether the player has a flag on the cell. */
  readonly wrongFlag: boolean;
  /** Each deduction rests only on the position and those before it. The last one clears `cell`. */
  readonly proof: readonly Deduction[];
}

/** No cell was proved safe, and this is the one to try. */
export interface GuessHint {
  readonly kind: 'guess';
  readonly cell: Cell;
  readonly risk: number;
  /** If false, the risk is an estimate, and a safe cell may have been missed. */
  readonly exact: boolean;
  /** The same cell, unless another has a lower risk. */
  readonly safest: { readonly cell: Cell; readonly risk: number };
  /** Present when `cell` is not the safest. */
  readonly reason?: GuessReason;
  /** The chance to win the whole game with best play, where that is known exactly. */
  readonly winProbability?: number;
}

/** Why a guess is better than the safest one. */
export type GuessReason =
  /** The search of every layout says so. This is the chance to win after the safest cell. */
  | { readonly kind: 'endgame'; readonly safestWinProbability: number }
  /** No move elsewhere can lower its risk or tell more about it. */
  | { readonly kind: 'unavoidable' }
  /** The safest cell can show only one number. */
  | { readonly kind: 'safest-is-dead' }
  /** The chances that each cell is safe and leaves a safe move. */
  | { readonly kind: 'progress'; readonly chance: number; readonly safestChance: number }
  /** The positions that it leads to are rated higher. */
  | { readonly kind: 'prospects' };

/** An open number, as a deduction uses it. */
export interface CitedNumber {
  readonly cell: Cell;
  /** Its covered neighbours that neither a given mine nor an earlier deduction settles. */
  readonly covers: readonly Cell[];
  /** How many of those are mines. */
  readonly need: number;
}

export type PatternName = '1-2-1' | '1-2-2-1';

/** Why the cell of a `count` deduction cannot be a mine. */
export interface MineCount {
  /** The mines that neither are given nor were found by an earlier deduction. */
  readonly left: number;
  /** If it were, the numbers of mines that it and the cited numbers' cells could hold, ascending. */
  readonly totals: readonly number[];
  /** How many other cells are unsettled. No total leaves between none and this many mines. */
  readonly elsewhere: number;
}

export type Deduction = {
  readonly numbers: readonly CitedNumber[];
  readonly mines: readonly Cell[];
  readonly safe: readonly Cell[];
} & (
  | { readonly rule: 'single' }
  /** The first number's own cells are the mines, and the second's are the safe ones. */
  | { readonly rule: 'pair' }
  | { readonly rule: 'pattern'; readonly pattern: PatternName }
  | { readonly rule: 'chain' }
  /** The arithmetic is missing where the budget did not reach it. */
  | { readonly rule: 'count'; readonly count?: MineCount }
);
