import { area, type Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { findHint } from './find-hint.ts';
import type { SafeHint } from './hint.ts';

/** The proof of a cell that is known to be provably safe. */
export function proveSafe(position: Position, cell: Cell): SafeHint {
  // A hint picks among all the safe cells in the odds, so it is shown only this one.
  const risks = new Float64Array(area(position)).fill(NaN);
  risks[cell] = 0;
  const hint = findHint(position, cell, { risks, exact: true });
  if (hint.kind !== 'safe') throw new Error('A hint passed over a safe cell.');
  return hint;
}
