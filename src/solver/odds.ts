import { area, type Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { Budget, DEFAULT_STEPS } from './budget.ts';
import { explainConflict } from './conflict.ts';
import { estimate } from './estimate.ts';
import { Contradiction, Knowledge, Status } from './knowledge.ts';
import { settleSingles } from './local-rules.ts';
import { narrowed } from './reasoner.ts';
import { weigh, type Risks } from './weigh.ts';

export interface Odds {
  /** Each cell's chance of a mine: 0 or 1 only where proved, and `NaN` where the cell is open. */
  readonly risks: Float64Array;
  /** If false, the other risks are estimates, and a cell that could be proved may not have been. */
  readonly exact: boolean;
}

/**
 * The odds from the open numbers, the given mines and the mine count. Flags are not evidence.
 *
 * @param steps The budget for counting, and if that fails, for counting again after simplifying.
 * @throws ImpossiblePosition if no layout fits.
 */
export function findOdds(position: Position, steps = DEFAULT_STEPS): Odds {
  const solution = solve(position, steps);
  const risks = new Float64Array(area(position));
  writeByCell(solution, risks, NaN);
  return { risks, exact: solution.exact };
}

/**
 * Like `findOdds`, with the risks in a plain array and `null` for an open cell. Converting them
 * afterwards would add a tenth to the time of an Expert position.
 */
export function findProbabilities(position: Position): {
  probabilities: (number | null)[];
  exact: boolean;
} {
  const solution = solve(position, DEFAULT_STEPS);
  const probabilities = new Array<number | null>(area(position));
  writeByCell(solution, probabilities, null);
  return { probabilities, exact: solution.exact };
}

/** Some component has proved too hard by then, and will use up whatever an estimate is given. */
const ESTIMATE_SHARE = 1 / 4;

interface Solution {
  readonly knowledge: Knowledge;
  /** Of the cells that the knowledge leaves unknown. */
  readonly risks: Risks;
  readonly exact: boolean;
}

function solve(position: Position, steps: number): Solution {
  try {
    return solveFrom(Knowledge.of(position), steps);
  } catch (error) {
    throw error instanceof Contradiction ? explainConflict(position, error) : error;
  }
}

function solveFrom(knowledge: Knowledge, steps: number): Solution {
  settleSingles(knowledge);
  const risks = weigh(knowledge, knowledge.clues(), new Budget(steps));
  if (risks) return { knowledge, risks, exact: true };

  // Each cell that a few numbers settle helps to cut a tangled frontier into pieces.
  const simpler = narrowed(knowledge, new Budget(0));
  const isSimpler = simpler.unknownCells < knowledge.unknownCells;
  const retried = isSimpler ? weigh(simpler, simpler.clues(), new Budget(steps)) : undefined;
  return {
    knowledge: simpler,
    risks: retried ?? estimate(simpler, new Budget(steps * ESTIMATE_SHARE)),
    exact: retried !== undefined,
  };
}

export function writeByCell<Open>(
  { knowledge, risks }: Solution,
  cells: Record<Cell, number | Open>,
  open: Open,
): void {
  const { size, status } = knowledge;
  const { boxes, ofBox, ofInterior } = risks;
  // A table, because branching on a status that changes from cell to cell is slow.
  const riskOf: (number | Open)[] = [open, open, open, open, open];
  riskOf[Status.unknown] = ofInterior;
  riskOf[Status.safe] = 0;
  riskOf[Status.mine] = 1;
  for (let row = 0, cell = 0; row < size.height; row++) {
    for (let padded = knowledge.rowStart(row), end = padded + size.width; padded < end; padded++) {
      cells[cell++] = riskOf[status[padded]!]!;
    }
  }
  for (let index = 0; index < boxes.length; index++) {
    for (const padded of boxes[index]!) cells[knowledge.cellOf(padded)] = ofBox[index]!;
  }
}
