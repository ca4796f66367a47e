// Says why a position is impossible.

import { area, describeCell, neighbours, type Cell } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import { counted, listed } from '../core/words.ts';
import { Budget, DEFAULT_STEPS } from './budget.ts';
import { cluesLinkedTo } from './components.ts';
import { Contradiction, Knowledge, type PaddedCell } from './knowledge.ts';
import { countOf } from './mask.ts';
import { proveByNumbers } from './proofs.ts';
import { narrowed } from './reasoner.ts';
import { shrink } from './shrink.ts';
import { possibleTotals } from './totals.ts';
import { countComponents, interiorOf } from './weigh.ts';

/** No layout fits the position. */
export class ImpossiblePosition extends InputError {
  /** The numbers that conflict. Empty when the fault lies in the mine count. */
  readonly cells: readonly Cell[];

  constructor(position: Position, cells: readonly Cell[], message: string) {
    const [first] = cells;
    super('position', first === undefined ? 'mine count' : describeCell(position, first), message);
    this.cells = cells;
  }
}

const MOST_NAMED = 6;

/** Traces a contradiction back to what the position itself shows. */
export function explainConflict(position: Position, { clue }: Contradiction): ImpossiblePosition {
  const knowledge = Knowledge.of(position);
  const { need, unknownAround } = knowledge;
  const loner = knowledge.changed
    .takeAll()
    .find((padded) => need[padded]! < 0 || need[padded]! > countOf(unknownAround[padded]!));
  if (loner !== undefined) return impossibleNumber(position, knowledge.cellOf(loner));
  if (clue !== undefined) return conflictingNumbers(position, knowledge, clue);
  try {
    return impossibleCount(position, knowledge);
  } catch (error) {
    // The count may have been found wanting before the numbers were looked at closely.
    if (error instanceof Contradiction) return explainConflict(position, error);
    throw error;
  }
}

function nameNumber(position: Position, cell: Cell): string {
  return `${tileAt(position, cell)} at ${describeCell(position, cell)}`;
}

function impossibleNumber(position: Position, cell: Cell): ImpossiblePosition {
  const around = neighbours(position, cell).map((near) => tileAt(position, near));
  const given = around.filter((tile) => tile === Tile.givenMine).length;
  const covered = around.filter((tile) => !isOpen(tile)).length;
  const fault =
    given > tileAt(position, cell)
      ? counted(given, 'given mine')
      : covered === 0
        ? 'no covered cell'
        : `only ${counted(covered, 'covered cell')}`;
  const message = `The ${nameNumber(position, cell)} is impossible: it touches ${fault}.`;
  return new ImpossiblePosition(position, [cell], message);
}

function conflictingNumbers(
  position: Position,
  knowledge: Knowledge,
  near: PaddedCell,
): ImpossiblePosition {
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
  const cells = clues.map((padded) => knowledge.cellOf(padded));
  const names = cells
    .slice(0, MOST_NAMED)
    .sort((a, b) => a - b)
    .map((cell) => `the ${nameNumber(position, cell)}`);
  if (cells.length > MOST_NAMED) names.push(counted(cells.length - MOST_NAMED, 'other number'));
  const message = `No arrangement of mines satisfies ${listed(names)} together.`;
  return new ImpossiblePosition(position, cells, message);
}

function impossibleCount(position: Position, shown: Knowledge): ImpossiblePosition {
  const knowledge = narrowed(shown, new Budget(DEFAULT_STEPS));
  const found = position.mines - knowledge.minesLeft;
  const parts = countComponents(knowledge, knowledge.clues(), new Budget(DEFAULT_STEPS)) ?? [];
  const totals = possibleTotals(parts);
  const least = found + totals[0]!;
  const most = Math.min(found + totals.at(-1)! + interiorOf(knowledge, parts), area(position));
  const fault =
    position.mines < least
      ? `needs at least ${counted(least, 'mine')}`
      : position.mines > most
        ? `has room for at most ${counted(most, 'mine')}`
        : 'can hold more mines or fewer, but not that many';
  const message = `The mine count of ${position.mines} is impossible: the position ${fault}.`;
  return new ImpossiblePosition(position, [], message);
}
