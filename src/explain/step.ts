import type { Cell, Point } from '../core/grid.ts';
import { tileAt, Tile, type Position } from '../core/position.ts';
import type { Message } from '../messages/message.ts';
import type { Caption, Marks, Role } from './caption.ts';

const GROUPS = ['a', 'b'] as const;
export type Group = (typeof GROUPS)[number];

/** How many mines a group of cells holds. */
export interface Holding {
  readonly bound: 'exactly' | 'at-most' | 'at-least';
  readonly mines: number;
}

/** One picture of a proof or a hint. It holds all that the caption says, so it can be drawn. */
export interface Step extends Caption {
  readonly holds?: Readonly<Partial<Record<Group, Holding>>>;
  /** The chance of a mine on a cell that is marked. */
  readonly risks?: { readonly best?: number; readonly safer?: number };
  /** What the steps before it have proved or supposed. */
  readonly earlier?: Marks;
  /** On a crop, the marked cells past its edge, one row or column outside it. */
  readonly beyond?: Readonly<Partial<Record<Role, readonly Point[]>>>;
  /** What to say instead, once the player has taken the flag off this cell. */
  readonly unflagged?: { readonly cell: Cell; readonly message: Message };
}

export const exactly = (mines: number): Holding => ({ bound: 'exactly', mines });
export const atMost = (mines: number): Holding => ({ bound: 'at-most', mines });
export const atLeast = (mines: number): Holding => ({ bound: 'at-least', mines });

/** Flags are no evidence, so a hint outlives a change to them. */
export function withFlagsOf(position: Position, step: Step): Step {
  const { unflagged } = step;
  const isOff = unflagged && tileAt(position, unflagged.cell) !== Tile.flag;
  return isOff ? { ...step, message: unflagged.message } : step;
}

/** Tells each step what came before it. A supposition ends with the cell that it proves safe. */
export function inSequence(steps: readonly Step[]): Step[] {
  let earlier: Marks = {};
  return steps.map((step, index) => {
    if (step.marks.safe) earlier = { mines: earlier.mines, safe: earlier.safe };
    const before = steps[index - 1]?.marks;
    const known = GROUPS.filter((group) => before?.[group] && before[group] === step.marks[group]);
    const told = { ...step, earlier, known };
    for (const role of ['mines', 'safe', 'supposedMines', 'supposedSafe'] as const) {
      const cells = step.marks[role];
      if (cells) earlier = { ...earlier, [role]: [...new Set(cells.concat(earlier[role] ?? []))] };
    }
    return told;
  });
}
