import { Budget } from '../solver/budget.ts';
import type { PaddedCell } from '../solver/knowledge.ts';
import type { Limits, SearchLimits } from './effort.ts';
import { unlessTooHard, type Outlook } from './outlook.ts';
import { smallRegions, type Region } from './regions.ts';
import { Search } from './search.ts';
import { columnsOf, type Column } from './table.ts';

/** This bounds how deep listing and searching the layouts can recurse. */
const MOST_CELLS = 400;
/** An entry is one cell of one layout. */
const MOST_ENTRIES = 5_000_000;
const STEPS_PER_ENTRY = 4;
/** Of a full search's budget, what an attempt to avoid one may take. */
const SCREENING_SHARE = 1 / 4;

/** A region, searched to the end. */
export interface Solution {
  readonly paddedCells: readonly PaddedCell[];
  /** If false, only some lines of play were tried, so best play may do a little better. */
  readonly isExact: boolean;
  /** The safest of its best moves. */
  readonly best: PaddedCell;
  /** The chance to clear the region. */
  readonly chance: number;
  /** That chance after opening one of its cells, unless the budget runs out. */
  readonly chanceAfter: (padded: PaddedCell) => number | undefined;
}

export interface Endgame {
  /** The regions that were within the limits. The best move of any is a best move of the game. */
  readonly solutions: readonly Solution[];
  /** The chance to win with best play, if every region was searched exhaustively. */
  readonly winProbability?: number;
}

interface Attempt extends SearchLimits {
  readonly budget: Budget;
}

export function solveEndgame(outlook: Outlook, limits: Limits): Endgame {
  const { regions, isWhole } = searchableRegions(outlook, limits);
  // The regions share each search's budget, since a vast board may have thousands of them.
  const attempts = limits.searches.map((search) => ({
    ...search,
    budget: searchBudget(search.steps),
  }));
  const solutions = regions.flatMap((region) => solve(outlook, region, attempts) ?? []);
  const exact = solutions.filter((solution) => solution.isExact);
  if (!isWhole || exact.length < regions.length) return { solutions };
  return { solutions, winProbability: solutions.reduce((all, { chance }) => all * chance, 1) };
}

export function searchableRegions(
  outlook: Outlook,
  { searches }: Limits,
): ReturnType<typeof smallRegions> {
  return smallRegions(outlook, Math.max(...searches.map(({ layouts }) => layouts)));
}

/** The chance to win after opening a cell that is not proved to be a mine, if that is known. */
export function winProbabilityAfter(
  { solutions, winProbability }: Endgame,
  padded: PaddedCell,
): number | undefined {
  const solution = solutions.find(({ paddedCells }) => paddedCells.includes(padded));
  if (winProbability === undefined || !solution) return winProbability;
  const chance = solution.chanceAfter(padded);
  return chance === undefined ? undefined : winProbability * (chance / solution.chance);
}

/**
 * False if a guess is proved to fall short of the region's best by more than the share `doubt`: the
 * best play after it does worse than simple play after the safest. That takes little of a full search.
 */
export function mayMatchBest(
  outlook: Outlook,
  region: Region,
  padded: PaddedCell,
  { searches }: Limits,
  doubt: number,
): boolean {
  if (!isListable(region)) return true;
  const budget = searchBudget(searches[0]!.steps * SCREENING_SHARE);
  if (!budget.spend(STEPS_PER_ENTRY * entriesOf(region))) return true;
  const columns = columnsOf(outlook.knowledge, region);
  const columnOf = (cell: PaddedCell): Column => columns[region.paddedCells.indexOf(cell)]!;
  const reaches = unlessTooHard(() => {
    const simple = new Search(columns, 1).chanceAfter(
      columnOf(outlook.safestOf(region.paddedCells)),
      budget,
    );
    return new Search(columns, Infinity).reaches(columnOf(padded), simple * (1 - doubt), budget);
  });
  return reaches ?? true;
}

function entriesOf({ paddedCells, layouts }: Region): number {
  return paddedCells.length * layouts;
}

function isListable(region: Region): boolean {
  return region.paddedCells.length <= MOST_CELLS && entriesOf(region) <= MOST_ENTRIES;
}

/** Whether a chance to win falls short of the best by no more than rounding. */
export function isAsLikely(chance: number, best: number): boolean {
  return chance >= best * (1 - 1e-9);
}

/** A step of a search is only a glance. */
function searchBudget(steps: number): Budget {
  return new Budget(steps, 1);
}

/** By the first search that can take the region, and finishes. */
function solve(
  outlook: Outlook,
  region: Region,
  attempts: readonly Attempt[],
): Solution | undefined {
  const { paddedCells, layouts } = region;
  if (!isListable(region)) return undefined;
  const listing = STEPS_PER_ENTRY * entriesOf(region);
  let table: Column[] | undefined;
  for (const attempt of attempts) {
    if (layouts > attempt.layouts || listing > attempt.budget.left) continue;
    attempt.budget.spend(listing);
    const columns = (table ??= columnsOf(outlook.knowledge, region));
    const search = new Search(columns, attempt.width);
    const found = unlessTooHard(() => search.best(attempt.budget));
    if (!found) continue;
    return {
      paddedCells,
      isExact: attempt.width === Infinity,
      best: found.column
        ? paddedCells[columns.indexOf(found.column)]!
        : outlook.safestOf(paddedCells),
      chance: found.chance,
      chanceAfter: (padded) =>
        unlessTooHard(() =>
          search.chanceAfter(columns[paddedCells.indexOf(padded)]!, searchBudget(attempt.steps)),
        ),
    };
  }
  return undefined;
}
