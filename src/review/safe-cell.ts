// The safe cell that a player could have found.

import { GRADES, type Grade } from '../core/grade.ts';
import { squaredDistance, type Cell } from '../core/grid.ts';
import { Tile, tileAt, type Position } from '../core/position.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { Knowledge } from '../solver/knowledge.ts';
import { Reasoner } from '../solver/reasoner.ts';
import type { SafeCell } from './judgement.ts';

/**
 * Of the cells that the easiest reasoning proves safe, the nearest to `near`. Unlike a hint it
 * keeps no proof, which on a large board would cost far more than the search.
 *
 * @param among The only cells that will do, if not any.
 */
export function easiestSafeCell(
  position: Position,
  near: Cell,
  among?: readonly Cell[],
  budget = new Budget(DEFAULT_STEPS),
): SafeCell | undefined {
  const knowledge = Knowledge.of(position);
  const reasoner = new Reasoner(knowledge, budget);
  for (const reasoning of GRADES) {
    reasonUpTo(reasoning, reasoner);
    const cleared = knowledge.cleared.map((padded) => knowledge.cellOf(padded));
    const wanted = among ? among.filter((cell) => cleared.includes(cell)) : cleared;
    const cell = nearestTo(position, near, wanted);
    if (cell !== undefined) {
      return { cell, reasoning, flagged: tileAt(position, cell) === Tile.flag };
    }
  }
  return undefined;
}

function nearestTo(position: Position, near: Cell, cells: readonly Cell[]): Cell | undefined {
  if (cells.length === 0) return undefined;
  const distanceTo = (cell: Cell): number => squaredDistance(position, near, cell);
  return cells.reduce((best, cell) => (distanceTo(cell) < distanceTo(best) ? cell : best));
}

/** Goes back to the easiest reasoning after each success, until nothing more follows. */
export function reasonUpTo(ceiling: Grade, reasoner: Reasoner): void {
  const kinds = GRADES.slice(0, GRADES.indexOf(ceiling) + 1);
  while (kinds.some((reasoning) => reasoner.apply(reasoning)));
}
