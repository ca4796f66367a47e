import type { Cell } from '../core/grid.ts';
import { tileAt, type Position } from '../core/position.ts';
import { counted, listed } from '../core/words.ts';
import type { CitedNumber } from '../solver/hint.ts';

/** Gives a cell's name as the player sees the board, such as "row 4, column 7". */
export type NameCell = (cell: Cell) => string;

/** More cells than this are left to the highlight. */
const MOST_NAMED = 2;

export function coveredBy(numbers: readonly CitedNumber[]): Cell[] {
  return [...new Set(numbers.flatMap((number) => number.covers))];
}

/** The phrases that explanations are made of. */
export class Wording {
  readonly position: Position;
  readonly cell: NameCell;

  constructor(position: Position, nameCell: NameCell) {
    this.position = position;
    this.cell = nameCell;
  }

  value({ cell }: CitedNumber): number {
    return tileAt(this.position, cell);
  }

  /** "the 2 at row 4, column 7" */
  number(number: CitedNumber): string {
    return `the ${this.value(number)} at ${this.cell(number.cell)}`;
  }

  /** "needs 2 mines", or if it has some already, "needs 1 more mine" */
  needs(number: CitedNumber): string {
    return `needs ${counted(number.need, number.need < this.value(number) ? 'more mine' : 'mine')}`;
  }

  /** "row 4, column 7 is a mine", or "all 3 are safe" with `group` as "all 3" */
  verdict(cells: readonly Cell[], kind: 'mines' | 'safe', group: string): string {
    const subject = cells.length > MOST_NAMED ? group : listed(cells.map((at) => this.cell(at)));
    if (cells.length > 1) return `${subject} are ${kind}`;
    return `${subject} is ${kind === 'mines' ? 'a mine' : 'safe'}`;
  }
}
