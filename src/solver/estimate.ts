// Odds from a density of mines: for a position that is beyond the budget, or has no total.

import { unproved } from './arrangements.ts';
import { countGlances, type Budget } from './budget.ts';
import { tilted } from './combine.ts';
import { componentsOf, type Component } from './components.ts';
import { Contradiction, type Knowledge, type PaddedCell } from './knowledge.ts';
import { countOf, firstBit } from './mask.ts';
import { addRisks, arrangementsOf, type Risks } from './weigh.ts';

const ROUNDS = 24;
const GLANCES_PER_CLUE = 32;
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
  const components = smallestFirst(knowledge);
  const { riskAt, density } = fit(knowledge, components.flat());
  const { risks, uncounted } = countAtDensity(knowledge, components, density, budget);
  addEstimates(risks, cellsOf(knowledge, uncounted), riskAt);
  return risks;
}

/**
 * The risks if each cell were a mine with the same chance, whatever the others are. With no total
 * to tie them, the components are independent.
 *
 * @throws Contradiction if it finds that the numbers conflict.
 */
export function weighAtDensity(
  knowledge: Knowledge,
  density: number,
  budget: Budget,
): { risks: Risks; exact: boolean } {
  const { risks, uncounted } = countAtDensity(knowledge, smallestFirst(knowledge), density, budget);
  if (uncounted.length === 0) return { risks, exact: true };
  const riskAt = new Float64Array(knowledge.status.length).fill(density);
  for (let round = 0; round < ROUNDS; round++) {
    for (const clue of uncounted) scaleAround(knowledge, clue, riskAt);
  }
  addEstimates(risks, cellsOf(knowledge, uncounted), riskAt);
  return { risks, exact: false };
}

function smallestFirst(knowledge: Knowledge): Component[] {
  return componentsOf(knowledge, knowledge.clues()).sort((a, b) => a.length - b.length);
}

/** `uncounted` has the clues of the components that were beyond the budget. */
function countAtDensity(
  knowledge: Knowledge,
  components: readonly Component[],
  density: number,
  budget: Budget,
): { risks: Risks; uncounted: PaddedCell[] } {
  const risks: Risks = { groups: [], ofInterior: density };
  const uncounted = components.flatMap((component) => {
    const part = arrangementsOf(knowledge, component, budget);
    const chances = part && tilted(part, Math.log(density / (1 - density))).weights;
    return chances && addRisks(risks, part, chances, part.weights) ? [] : component;
  });
  return { risks, uncounted };
}

function addEstimates(risks: Risks, cells: readonly PaddedCell[], riskAt: Float64Array): void {
  risks.groups.push({
    boxes: cells.map((padded) => [padded]),
    ofBox: cells.map((padded) => Math.min(Math.max(riskAt[padded]!, MARGIN), 1 - MARGIN)),
  });
}

function cellsOf(knowledge: Knowledge, clues: readonly PaddedCell[]): PaddedCell[] {
  const { marks } = knowledge;
  const cells: PaddedCell[] = [];
  for (const clue of clues) {
    for (const padded of knowledge.unknownNeighbours(clue)) {
      if (!marks[padded]) cells.push(padded);
      marks[padded] = 1;
    }
  }
  for (const padded of cells) marks[padded] = 0;
  return cells;
}

function fit(
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
): { riskAt: Float64Array; density: number } {
  const { minesLeft, unknownCells } = knowledge;
  countGlances(ROUNDS * GLANCES_PER_CLUE * clues.length);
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
    for (const clue of clues) scaleAround(knowledge, clue, riskAt);
  }
  return { riskAt, density };
}

function scaleAround(knowledge: Knowledge, clue: PaddedCell, riskAt: Float64Array): void {
  const cells = knowledge.unknownAround[clue]!;
  let expected = 0;
  for (let rest = cells; rest; rest &= rest - 1) {
    expected += riskAt[knowledge.neighbour(clue, firstBit(rest))]!;
  }
  const factor = correction(expected, knowledge.need[clue]!, countOf(cells));
  for (let rest = cells; rest; rest &= rest - 1) {
    const padded = knowledge.neighbour(clue, firstBit(rest));
    riskAt[padded] = scaled(riskAt[padded]!, factor);
  }
}

/** The factor on the odds of some cells that takes their expected mines toward `wanted`. */
function correction(expected: number, wanted: number, cells: number): number {
  const odds = (mines: number): number => (mines + MARGIN) / (cells - mines + MARGIN);
  return odds(wanted) / odds(expected);
}

function scaled(risk: number, factor: number): number {
  return unproved((risk * factor) / (risk * factor + 1 - risk));
}
