// What can be told of a position that may be a crop, or have no total.

import { area, type Cell } from '../core/grid.ts';
import { Tile } from '../core/position.ts';
import { cellsShowing, isWhole, SIDES, type ShownPosition } from '../core/shown-position.ts';
import { Budget, DEFAULT_STEPS } from './budget.ts';
import { explainConflict } from './conflict.ts';
import { weighAtDensity } from './estimate.ts';
import { Contradiction, Knowledge } from './knowledge.ts';
import { settleSingles } from './local-rules.ts';
import { findOdds, risksByCell, type Odds } from './odds.ts';
import { narrowed } from './reasoner.ts';
import { Ringed } from './ring.ts';

/** About Expert's. */
const ASSUMED_DENSITY = 0.2;

export interface ShownOdds extends Odds {
  /** Present if there was no total to go by. It has no part in a risk of 0 or 1. */
  readonly assumed?: { readonly density: number };
}

/** A writer's flags, by what can be proved of them. */
export interface FlagVerdicts {
  readonly wrong: readonly Cell[];
  readonly unproved: readonly Cell[];
}

/**
 * Like `findOdds`. With a cut side or no total, a risk is 0 or 1 only if the numbers alone prove
 * it, and the others are those on a board of the assumed density.
 *
 * @throws ImpossiblePosition if no layout fits.
 */
export function findShownOdds(shown: ShownPosition, steps = DEFAULT_STEPS): ShownOdds {
  if (isWhole(shown)) return findOdds(shown, steps);
  const ringed = new Ringed(shown);
  try {
    const knowledge = provedOf(ringed, new Budget(0));
    const { risks, exact } = weighAtDensity(knowledge, ASSUMED_DENSITY, new Budget(steps));
    const withRing = risksByCell({ knowledge, risks, exact });
    return {
      risks: new Float64Array(area(shown)).map((_, cell) => withRing[ringed.fromShown(cell)]!),
      exact,
      assumed: { density: ASSUMED_DENSITY },
    };
  } catch (error) {
    throw error instanceof Contradiction ? explainConflict(ringed.position, error, ringed) : error;
  }
}

function provedOf({ position }: Ringed, budget: Budget): Knowledge {
  const knowledge = Knowledge.of(position);
  // This also meets a number with no covered neighbour, which a copy would pass over.
  settleSingles(knowledge);
  return narrowed(knowledge, budget);
}

/** Whether some layout fits the numbers, whatever the total. Past the budget it may say yes wrongly. */
export function numbersFit(shown: ShownPosition, budget = new Budget(DEFAULT_STEPS)): boolean {
  try {
    provedOf(new Ringed(shown), budget);
    return true;
  } catch (error) {
    if (error instanceof Contradiction) return false;
    throw error;
  }
}

/**
 * Takes a total to mean a whole board, unless the numbers need cells that are not shown. Then it is
 * a crop, and nothing tells which of its sides are the board's own.
 */
export function withTotal(shown: ShownPosition, mines: number): ShownPosition {
  if (shown.cut) return { ...shown, mines };
  const isCrop = !numbersFit({ ...shown, cut: [] }) && numbersFit({ ...shown, cut: SIDES });
  return { ...shown, mines, ...(isCrop && { cut: SIDES }) };
}

export function judgeFlags(shown: ShownPosition, { risks }: Odds): FlagVerdicts {
  const flags = cellsShowing(shown, Tile.flag);
  return {
    wrong: flags.filter((cell) => risks[cell] === 0),
    unproved: flags.filter((cell) => risks[cell]! > 0 && risks[cell]! < 1),
  };
}
