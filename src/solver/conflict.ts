// Says why a position is impossible.

import { area, cellName, pointOf, neighbours, type Cell, type Grid } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import type { ShownPosition } from '../core/shown-position.ts';
import { allOf, message, type Message } from '../messages/message.ts';
import { Budget, DEFAULT_STEPS } from './budget.ts';
import { cluesLinkedTo } from './components.ts';
import { Contradiction, Knowledge, type PaddedCell } from './knowledge.ts';
import { countOf } from './mask.ts';
import { proveByNumbers } from './proofs.ts';
import { narrowed } from './reasoner.ts';
import type { Ringed } from './ring.ts';
import { shrink } from './shrink.ts';
import { possibleTotals } from './totals.ts';
import { countComponents, interiorOf } from './weigh.ts';

/** No layout fits the position. */
export class ImpossiblePosition extends InputError {
  /** The numbers that conflict. Empty when the fault lies in the mine count. */
  readonly cells: readonly Cell[];

  constructor(position: Grid, cells: readonly Cell[], reason: Message) {
    const [first] = cells;
    super('position', first === undefined ? 'mine count' : placeOf(position, first), reason);
    this.cells = cells;
  }
}

const MOST_NAMED = 6;

/**
 * Traces a contradiction back to what the position itself shows.
 *
 * @param ringed If the position is a crop with its ring. Cells are then named as in the crop.
 */
export function explainConflict(
  position: Position,
  { clue }: Contradiction,
  ringed?: Ringed,
): ImpossiblePosition {
  const knowledge = Knowledge.of(position);
  const { need, unknownAround } = knowledge;
  const loner = knowledge.changed
    .takeAll()
    .find((padded) => need[padded]! < 0 || need[padded]! > countOf(unknownAround[padded]!));
  const shown = ringed?.shown ?? position;
  const onShown = (cells: Cell[]): Cell[] => ringed?.toShown(cells) ?? cells;
  if (loner !== undefined) {
    const cell = knowledge.cellOf(loner);
    const around = neighbours(position, cell).map((near) => tileAt(position, near));
    return impossibleNumber(shown, onShown([cell])[0]!, around);
  }
  if (clue !== undefined) return conflictingNumbers(shown, onShown(conflictNear(knowledge, clue)));
  try {
    return impossibleCount(position, knowledge);
  } catch (error) {
    // The count may have been found wanting before the numbers were looked at closely.
    if (error instanceof Contradiction) return explainConflict(position, error);
    throw error;
  }
}

function numberAt(position: ShownPosition, cell: Cell): { number: number; cell: Message } {
  return { number: tileAt(position, cell), cell: cellName(position, cell) };
}

function impossibleNumber(position: ShownPosition, cell: Cell, around: Tile[]): ImpossiblePosition {
  const given = around.filter((tile) => tile === Tile.givenMine).length;
  const covered = around.filter((tile) => !isOpen(tile)).length;
  const reason =
    given > tileAt(position, cell)
      ? message('solver.number.tooLow', { ...numberAt(position, cell), given })
      : message('solver.number.tooHigh', { ...numberAt(position, cell), covered });
  return new ImpossiblePosition(position, [cell], reason);
}

/** A few numbers that cannot all be satisfied. */
function conflictNear(knowledge: Knowledge, near: PaddedCell): Cell[] {
  const budget = new Budget(DEFAULT_STEPS);
  const conflict = (clues: readonly PaddedCell[]): boolean => {
    try {
      proveByNumbers(knowledge, clues, budget);
      return false;
    } catch (error) {
      if (error instanceof Contradiction) return true;
      throw error;
    }
  };
  const clues = shrink(cluesLinkedTo(knowledge, [near]), budget, conflict);
  return clues.map((padded) => knowledge.cellOf(padded));
}

function conflictingNumbers(position: ShownPosition, cells: readonly Cell[]): ImpossiblePosition {
  const names = cells
    .slice(0, MOST_NAMED)
    .sort((a, b) => a - b)
    .map((cell) => message('solver.number', numberAt(position, cell)));
  const count = cells.length - names.length;
  if (count > 0) names.push(message('solver.otherNumbers', { count }));
  const reason = message('solver.conflict', { numbers: allOf(names) });
  return new ImpossiblePosition(position, cells, reason);
}

function impossibleCount(position: Position, shown: Knowledge): ImpossiblePosition {
  const knowledge = narrowed(shown, new Budget(DEFAULT_STEPS));
  const found = position.mines - knowledge.minesLeft;
  const parts = countComponents(knowledge, knowledge.clues(), new Budget(DEFAULT_STEPS)) ?? [];
  const totals = possibleTotals(parts);
  const least = found + totals[0]!;
  const most = Math.min(found + totals.at(-1)! + interiorOf(knowledge, parts), area(position));
  const { mines } = position;
  const reason =
    mines < least
      ? message('solver.count.tooFew', { mines, least })
      : mines > most
        ? message('solver.count.tooMany', { mines, most })
        : message('solver.count.between', { mines });
  return new ImpossiblePosition(position, [], reason);
}

/** An error's `place` is for programs, so it is the same in every language. */
function placeOf(grid: Grid, cell: Cell): string {
  const [x, y] = pointOf(grid, cell);
  return `row ${y + 1}, column ${x + 1}`;
}
