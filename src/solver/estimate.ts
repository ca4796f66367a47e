// Odds for a position that is beyond the budget.

import { unproved } from './arrangements.ts';
import type { Budget } from './budget.ts';
import { tilted } from './combine.ts';
import { componentsOf } from './components.ts';
import { Contradiction, type Knowledge, type PaddedCell } from './knowledge.ts';
import { addRisks, arrangementsOf, type Risks } from './weigh.ts';

const ROUNDS = 24;
/** An estimate has no business being surer than this. */
const MARGIN = 0.001;

/**
 * Starts every cell at the board's density, and scales the odds around each clue in turn until the
 * clue expects its need. The mine count is one more such clue. Components that fit in the budget
 * are then counted properly, at the density found.
 *
 * @throws Contradiction if it finds that no layout fits.
 */
export function estimate(knowledge: Knowledge, budget: Budget): Risks {
  const { minesLeft, unknownCells } = knowledge;
  if (minesLeft < 0 || minesLeft > unknownCells) throw new Contradiction();
  const components = componentsOf(knowledge, knowledge.clues()).sort((a, b) => a.length - b.length);
  const { riskAt, density } = fit(knowledge, components.flat());

  const risks: Risks = { boxes: [], ofBox: [], ofInterior: density };
  for (const component of components) {
    const part = arrangementsOf(knowledge, component, budget);
    const chances = part && tilted(part, Math.log(density / (1 - density))).weights;
    if (chances && addRisks(risks, part, chances, part.weights)) continue;
    for (const padded of cellsOf(knowledge, component)) {
      risks.boxes.push([padded]);
      risks.ofBox.push(Math.min(Math.max(riskAt[padded]!, MARGIN), 1 - MARGIN));
    }
  }
  return risks;
}

function cellsOf(knowledge: Knowledge, clues: readonly PaddedCell[]): PaddedCell[] {
  return [...new Set(clues.flatMap((clue) => knowledge.unknownNeighbours(clue)))];
}

function fit(
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
): { riskAt: Float64Array; density: number } {
  const { minesLeft, unknownCells } = knowledge;
  const groups = clues.map((clue) => knowledge.unknownNeighbours(clue));
  const frontier = cellsOf(knowledge, clues);
  const interior = unknownCells - frontier.length;
  let density = unproved(minesLeft / unknownCells);
  const riskAt = new Float64Array(knowledge.status.length).fill(density);
  const sumOver = (paddedCells: number[]): number =>
    paddedCells.reduce((sum, at) => sum + riskAt[at]!, 0);

  for (let round = 0; round < ROUNDS; round++) {
    const overall = correction(sumOver(frontier) + interior * density, minesLeft, unknownCells);
    density = scaled(density, overall);
    for (const padded of frontier) riskAt[padded] = scaled(riskAt[padded]!, overall);
    groups.forEach((paddedCells, index) => {
      const factor = correction(
        sumOver(paddedCells),
        knowledge.need[clues[index]!]!,
        paddedCells.length,
      );
      for (const padded of paddedCells) riskAt[padded] = scaled(riskAt[padded]!, factor);
    });
  }
  return { riskAt, density };
}

/** The factor on the odds of some cells that takes their expected mines toward `wanted`. */
function correction(expected: number, wanted: number, cells: number): number {
  const odds = (mines: number): number => (mines + MARGIN) / (cells - mines + MARGIN);
  return odds(wanted) / odds(expected);
}

function scaled(risk: number, factor: number): number {
  return unproved((risk * factor) / (risk * factor + 1 - risk));
}
