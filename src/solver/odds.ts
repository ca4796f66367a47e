import { area, type Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { WORD_BITS, type Bitboard } from './bitboard.ts';
import { Budget, DEFAULT_STEPS } from './budget.ts';
import { explainConflict } from './conflict.ts';
import { estimate } from './estimate.ts';
import { Contradiction, type Knowledge } from './knowledge.ts';
import { firstBit } from './mask.ts';
import { narrowed } from './reasoner.ts';
import { reduce } from './reduce.ts';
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
  return { risks: risksByCell(solution), exact: solution.exact };
}

/** Like `findOdds`, with the risks in a plain array and `null` for an open cell. */
export function findProbabilities(position: Position): {
  probabilities: (number | null)[];
  exact: boolean;
} {
  const solution = solve(position, DEFAULT_STEPS);
  const probabilities = nulls(area(position));
  writeCovered(solution, solution.board, probabilities);
  return { probabilities, exact: solution.exact };
}

export function safeCells({ risks }: Odds): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] === 0) cells.push(cell);
  }
  return cells;
}

/** Some component has proved too hard by then, and will use up whatever an estimate is given. */
const ESTIMATE_SHARE = 1 / 4;

interface Solution {
  readonly knowledge: Knowledge;
  /** Of the cells that the knowledge leaves unknown. */
  readonly risks: Risks;
  readonly exact: boolean;
}

/** The result lasts only until the next call. */
function solve(position: Position, steps: number): Solution & { board: Bitboard } {
  try {
    const { board, knowledge, clues } = reduce(position);
    const risks = weigh(knowledge, clues, new Budget(steps));
    return risks ? { board, knowledge, risks, exact: true } : { board, ...retry(knowledge, steps) };
  } catch (error) {
    throw error instanceof Contradiction ? explainConflict(position, error) : error;
  }
}

/** Each cell that a few numbers settle helps to cut a tangled frontier into pieces. */
function retry(knowledge: Knowledge, steps: number): Solution {
  const simpler = narrowed(knowledge, new Budget(0));
  const isSimpler = simpler.unknownCells < knowledge.unknownCells;
  const retried = isSimpler ? weigh(simpler, simpler.clues(), new Budget(steps)) : undefined;
  return {
    knowledge: simpler,
    risks: retried ?? estimate(simpler, new Budget(steps * ESTIMATE_SHARE)),
    exact: retried !== undefined,
  };
}

/** With `NaN` for an open cell. */
export function risksByCell({ knowledge, risks }: Solution): Float64Array {
  const { size, status } = knowledge;
  const cells = new Float64Array(area(size));
  // By status, because branching on one that changes from cell to cell is slow.
  const riskOf = [NaN, risks.ofInterior, 0, 1, NaN];
  for (let row = 0, cell = 0; row < size.height; row++) {
    for (let padded = knowledge.rowStart(row), end = padded + size.width; padded < end; padded++) {
      cells[cell++] = riskOf[status[padded]!]!;
    }
  }
  writeBoxes(knowledge, risks, cells);
  return cells;
}

/** Passes over the open cells, since storing in a plain array is slow. */
function writeCovered(
  { knowledge, risks }: Solution,
  board: Bitboard,
  cells: (number | null)[],
): void {
  const { width, height } = board.grid;
  const { mines, unknown } = board;
  const { status } = knowledge;
  const riskOf = [null, risks.ofInterior, 0, 1];
  for (let row = 0; row < height; row++) {
    for (let x = 0, word = board.rowStart(row); x < width; x += WORD_BITS, word++) {
      const cell = row * width + x;
      const padded = knowledge.rowStart(row) + x;
      for (let rest = mines[word]!; rest; rest &= rest - 1) cells[cell + firstBit(rest)] = 1;
      for (let rest = unknown[word]!; rest; rest &= rest - 1) {
        const bit = firstBit(rest);
        cells[cell + bit] = riskOf[status[padded + bit]!] as number;
      }
    }
  }
  writeBoxes(knowledge, risks, cells);
}

function writeBoxes(
  knowledge: Knowledge,
  { groups }: Risks,
  cells: Record<Cell, number | null>,
): void {
  for (const { boxes, ofBox } of groups) {
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index]!;
      for (let at = 0; at < box.length; at++) cells[knowledge.cellOf(box[at]!)] = ofBox[index]!;
    }
  }
}

const NULLS = Array.from({ length: 1024 }, () => null);

/** Copying is several times as quick as filling. */
function nulls(length: number): (number | null)[] {
  return length <= NULLS.length ? NULLS.slice(0, length) : new Array<null>(length).fill(null);
}
