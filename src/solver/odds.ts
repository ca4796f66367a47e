import { area } from '../core/grid.ts';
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
 * @param steps The budget for each stage: counting, and if that fails, simplifying, counting again
 *   and estimating.
 * @throws ImpossiblePosition if no layout fits.
 */
export function findOdds(position: Position, steps = DEFAULT_STEPS): Odds {
  try {
    return oddsFrom(Knowledge.of(position), steps);
  } catch (error) {
    throw error instanceof Contradiction ? explainConflict(position, error) : error;
  }
}

function oddsFrom(knowledge: Knowledge, steps: number): Odds {
  settleSingles(knowledge);
  const risks = weigh(knowledge, knowledge.clues(), new Budget(steps));
  if (risks) return { risks: byCell(knowledge, risks), exact: true };

  // Each cell that a few numbers settle helps to cut a tangled frontier into pieces.
  const simpler = narrowed(knowledge, new Budget(0));
  const retried = weigh(simpler, simpler.clues(), new Budget(steps));
  return {
    risks: byCell(simpler, retried ?? estimate(simpler, new Budget(steps))),
    exact: retried !== undefined,
  };
}

function byCell(knowledge: Knowledge, { boxes, ofBox, ofInterior }: Risks): Float64Array {
  const { size, status } = knowledge;
  const risks = new Float64Array(area(size));
  // A table, because branching on a status that changes from cell to cell is slow.
  const riskOf = [NaN, NaN, NaN, NaN, NaN];
  riskOf[Status.unknown] = ofInterior;
  riskOf[Status.safe] = 0;
  riskOf[Status.mine] = 1;
  for (let row = 0, cell = 0; row < size.height; row++) {
    for (let spot = knowledge.rowStart(row), end = spot + size.width; spot < end; spot++) {
      risks[cell++] = riskOf[status[spot]!]!;
    }
  }
  for (let index = 0; index < boxes.length; index++) {
    for (const spot of boxes[index]!.spots) risks[knowledge.cellOf(spot)] = ofBox[index]!;
  }
  return risks;
}

/** The risks in a form that survives JSON, with `null` for an open cell. */
export function probabilitiesOf({ risks }: Odds): (number | null)[] {
  const probabilities = new Array<number | null>(risks.length).fill(null);
  for (let cell = 0; cell < risks.length; cell++) {
    const risk = risks[cell]!;
    if (Number.isNaN(risk)) continue;
    // Beside nulls each fraction is an object on the heap, so a run of equal ones shares it.
    probabilities[cell] = cell > 0 && risk === risks[cell - 1] ? probabilities[cell - 1]! : risk;
  }
  return probabilities;
}
