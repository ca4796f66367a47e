// Finds short proofs for cells that no one number or two can clear.

import type { Cell } from '../core/grid.ts';
import { Budget, DEFAULT_STEPS } from './budget.ts';
import { cluesLinkedTo } from './components.ts';
import { cite } from './deductions.ts';
import type { Deduction, MineCount } from './hint.ts';
import { Status, type Knowledge, type PaddedCell } from './knowledge.ts';
import { proveByCount, proveByNumbers } from './proofs.ts';
import { narrowed } from './reasoner.ts';
import { shrink } from './shrink.ts';
import { possibleTotals } from './totals.ts';
import { countComponents, interiorOf } from './weigh.ts';

/** Proofs are shrunk for this many cells, and the shortest is shown. */
const CANDIDATES = 8;
const STEPS_PER_CANDIDATE = DEFAULT_STEPS / 16;

/**
 * @param goals Cells that the odds prove safe, the most wanted first.
 * @param exact Whether those odds are exact. If not, the mine count had no part in them.
 */
export function deepDeduction(
  knowledge: Knowledge,
  goals: readonly Cell[],
  exact: boolean,
  evidence: 'numbers' | 'count',
): Deduction {
  const paddedCells = goals.map((cell) => knowledge.toPadded(cell));
  const { status } = narrowed(knowledge, new Budget(exact ? DEFAULT_STEPS : 0));
  const mayNeedCount = exact && evidence === 'count';
  const byNumbers = paddedCells.filter((padded) => !mayNeedCount || status[padded] === Status.safe);
  const proofs =
    byNumbers.length > 0
      ? byNumbers.slice(0, CANDIDATES).map((padded) => chainFor(knowledge, padded))
      : paddedCells.slice(0, CANDIDATES).map((padded) => countFor(knowledge, padded));
  return proofs.reduce((best, next) => (next.numbers.length < best.numbers.length ? next : best));
}

function chainFor(knowledge: Knowledge, goal: PaddedCell): Deduction {
  const budget = new Budget(STEPS_PER_CANDIDATE);
  const clues = shrink(cluesLinkedTo(knowledge, [goal]), budget, (trial) =>
    proveByNumbers(knowledge, trial, budget).safe.includes(goal),
  );
  return {
    rule: 'chain',
    numbers: clues.map((clue) => cite(knowledge, clue)),
    mines: [],
    safe: [knowledge.cellOf(goal)],
  };
}

function countFor(knowledge: Knowledge, goal: PaddedCell): Deduction {
  const budget = new Budget(STEPS_PER_CANDIDATE);
  const all = new Set([...cluesLinkedTo(knowledge, [goal]), ...knowledge.clues()]);
  const clues = shrink([...all], budget, (trial) =>
    proveByCount(knowledge, trial, budget).safe.includes(goal),
  );
  const cited = new Set(clues.flatMap((clue) => knowledge.unknownNeighbours(clue)));
  // The count cannot tell apart the cells that no cited number touches.
  const safe = cited.has(goal)
    ? [goal]
    : [goal, ...knowledge.paddedWith(Status.unknown).filter((at) => at !== goal && !cited.has(at))];
  return {
    rule: 'count',
    numbers: clues.map((clue) => cite(knowledge, clue)),
    mines: [],
    safe: safe.map((padded) => knowledge.cellOf(padded)),
    count: countIfMine(knowledge, clues, goal),
  };
}

function countIfMine(
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
  goal: PaddedCell,
): MineCount | undefined {
  const supposed = knowledge.copy();
  supposed.settle(goal, true);
  const remaining = clues.filter((clue) => supposed.unknownAround[clue]);
  const parts = countComponents(supposed, remaining, new Budget(DEFAULT_STEPS));
  return (
    parts && {
      left: knowledge.minesLeft,
      totals: possibleTotals(parts).map((total) => total + 1),
      elsewhere: interiorOf(supposed, parts),
    }
  );
}
