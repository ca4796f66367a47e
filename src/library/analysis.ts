import { findPlan } from '../bot/advice.ts';
import { bestCell } from '../bot/choose.ts';
import { EFFORTS, LIMITS, type Effort } from '../bot/effort.ts';
import { pointOf, type Point } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import type { Position } from '../core/position.ts';
import { message } from '../messages/message.ts';
import { findOdds, findProbabilities } from '../solver/odds.ts';
import { checkOption, checkOptions } from './arguments.ts';
import { checkPosition } from './position.ts';

/** What `analyze` finds. */
export interface Analysis {
  /**
   * Each cell's chance of a mine, indexed by `y * width + x`, or `null` where it is open. It is
   * exactly 0 or 1 only where that is proved.
   */
  readonly probabilities: (number | null)[];
  /** If false, the position was beyond the budget, and the chances other than 0 and 1 are estimates. */
  readonly exact: boolean;
  /** With an `effort`: the cell that `bestMove` gives, or `null` if only mines are left. */
  readonly best?: Point | null;
  /** With an `effort`: the chance to win the whole game with best play, where it is known exactly. */
  readonly winProbability?: number;
}

/** How hard to think about a guess. */
export interface MoveOptions {
  /** It is counted in work, so a position always gets the same move at the same effort. */
  readonly effort?: Effort;
}

/**
 * The odds, from the open numbers, the given mines and the mine count. Flags are not evidence.
 * Given an `effort`, it also finds the best move and the chance to win, which takes far longer.
 *
 * @throws InputError if no layout fits the position.
 */
export function analyze(position: Position, options?: MoveOptions): Analysis {
  const seen = checkPosition(position);
  const effort = effortIn(options);
  const analysis = findProbabilities(seen);
  if (effort === undefined) return analysis;
  const plan = findPlan(seen, findOdds(seen), effort);
  const best = plan.best === undefined ? null : pointOf(seen, plan.best);
  const { winProbability } = plan;
  return { ...analysis, best, ...(winProbability !== undefined && { winProbability }) };
}

/**
 * The cell to open next: one that is proved safe, or else the guess that is likeliest to win.
 * Flags are not evidence, so it may have one, which must come off before it opens.
 *
 * @throws InputError if no layout fits the position, or only mines are left.
 */
export function bestMove(position: Position, options?: MoveOptions): Point {
  const seen = checkPosition(position);
  const limits = LIMITS[effortIn(options) ?? 'default'];
  const cell = bestCell(seen, findOdds(seen), limits);
  if (cell !== undefined) return pointOf(seen, cell);
  throw new InputError('position', 'position', message('library.noMove'));
}

export function effortIn(options: MoveOptions | undefined): Effort | undefined {
  const { effort } = checkOptions(options);
  return effort === undefined ? undefined : checkOption('effort', effort, EFFORTS);
}
