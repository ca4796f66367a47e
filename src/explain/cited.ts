// What the steps of a proof need to know of the numbers that it cites.

import type { Cell } from '../core/grid.ts';
import { tileAt, type Position } from '../core/position.ts';
import type { CitedNumber } from '../solver/hint.ts';

/** Two numbers that share cells. The greater needs at least as many mines as the lesser. */
export interface Overlap {
  readonly shared: readonly Cell[];
  readonly onlyGreater: readonly Cell[];
  readonly onlyLesser: readonly Cell[];
}

export function overlapOf(greater: CitedNumber, lesser: CitedNumber): Overlap {
  return {
    shared: greater.covers.filter((cell) => lesser.covers.includes(cell)),
    onlyGreater: greater.covers.filter((cell) => !lesser.covers.includes(cell)),
    onlyLesser: lesser.covers.filter((cell) => !greater.covers.includes(cell)),
  };
}

export function cellsOf(numbers: readonly CitedNumber[]): Cell[] {
  return numbers.map(({ cell }) => cell);
}

export function coveredBy(numbers: readonly CitedNumber[]): Cell[] {
  return [...new Set(numbers.flatMap(({ covers }) => covers))];
}

/** For a message: what a number shows, the mines that it has `found`, and those it still needs. */
export function figuresOf(
  position: Position,
  { cell, need }: CitedNumber,
): Record<'value' | 'found' | 'need', number> {
  const value = tileAt(position, cell);
  return { value, found: value - need, need };
}
