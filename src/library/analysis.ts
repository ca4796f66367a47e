import { findPlan, type Plan } from '../bot/advice.ts';
import { bestCell } from '../bot/choose.ts';
import { EFFORTS, LIMITS, type Effort } from '../bot/effort.ts';
import { pointOf, type Point } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { isWhole, type ShownPosition } from '../core/shown-position.ts';
import { message } from '../messages/message.ts';
import { findProbabilities, type Odds } from '../solver/odds.ts';
import { safestCell } from '../solver/safest.ts';
import { findShownOdds } from '../solver/shown.ts';
import { checkOption, checkOptions } from './arguments.ts';
import { checkShownPosition } from './position.ts';

/** What `analyze` finds. */
export interface Analysis {
  /**
   * Each cell's chance of a mine, indexed by `y * width + x`, or `null` where it is open. It is
   * exactly 0 or 1 only where that is proved.
   */
  readonly probabilities: (number | null)[];
  /** If false, the position was beyond the budget, and the chances other than 0 and 1 are estimates. */
  readonly exact: boolean;
  /** With a cut side or no total: the share of mines behind the chances other than 0 and 1. */
  readonly assumed?: { readonly density: number };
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
export function analyze(position: ShownPosition, options?: MoveOptions): Analysis {
  const seen = checkShownPosition(position);
  const effort = effortIn(options);
  const analysis = isWhole(seen) ? findProbabilities(seen) : analyzeCrop(seen);
  if (effort === undefined) return analysis;
  const plan = planFor(seen, findShownOdds(seen), effort);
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
export function bestMove(position: ShownPosition, options?: MoveOptions): Point {
  const seen = checkShownPosition(position);
  const limits = LIMITS[effortIn(options) ?? 'default'];
  const odds = findShownOdds(seen);
  const cell = isWhole(seen) ? bestCell(seen, odds, limits) : safestCell(seen, odds);
  if (cell !== undefined) return pointOf(seen, cell);
  throw new InputError('position', 'position', message('library.noMove'));
}

function analyzeCrop(shown: ShownPosition): Analysis {
  const { risks, exact, assumed } = findShownOdds(shown);
  const probabilities = Array.from(risks, (risk) => (Number.isNaN(risk) ? null : risk));
  return { probabilities, exact, assumed };
}

/** Looking ahead takes the whole board and its total. Without them, the best guess is the safest. */
export function planFor(shown: ShownPosition, odds: Odds, effort: Effort): Plan {
  return isWhole(shown) ? findPlan(shown, odds, effort) : { best: safestCell(shown, odds) };
}

export function effortIn(options: MoveOptions | undefined): Effort | undefined {
  const { effort } = checkOptions(options);
  return effort === undefined ? undefined : checkOption('effort', effort, EFFORTS);
}
