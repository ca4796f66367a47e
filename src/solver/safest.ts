import { neighbours, type Cell } from '../core/grid.ts';
import { Tile, tileAt } from '../core/position.ts';
import type { ShownPosition } from '../core/shown-position.ts';
import type { Odds } from './odds.ts';

/** Risks this close, as a ratio, differ only by rounding. */
const TIE = 1 + 1e-9;

export function isAsSafe(risk: number, lowest: number): boolean {
  return risk <= lowest * TIE;
}

/**
 * A guess this much riskier than the safest is no mistake: the safest cell is often not the best
 * one, since a slightly riskier cell can tell more.
 */
const FAIR_MARGIN = 0.05;

export function isFairRisk(risk: number, lowest: number): boolean {
  return isAsSafe(risk, lowest + FAIR_MARGIN);
}

/**
 * The safest cell to open, or nothing if only mines are left. Among equals it takes one with no
 * flag, and then with the fewest covered neighbours, whose number is the likeliest to settle them.
 */
export function safestCell(position: ShownPosition, { risks }: Odds): Cell | undefined {
  let lowest = 1;
  for (const risk of risks) {
    if (risk < lowest) lowest = risk;
  }
  let best: Cell | undefined;
  let bestCost = Infinity;
  for (let cell = 0; cell < risks.length; cell++) {
    if (!(isAsSafe(risks[cell]!, lowest) && risks[cell]! < 1)) continue;
    const isFlagged = tileAt(position, cell) === Tile.flag;
    if (lowest === 0 && !isFlagged) return cell;
    const covered = neighbours(position, cell).filter((near) => risks[near]! < 1).length;
    const cost = covered + (isFlagged ? 9 : 0);
    if (cost < bestCost) [best, bestCost] = [cell, cost];
  }
  return best;
}
