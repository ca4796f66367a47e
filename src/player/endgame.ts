import { Budget } from '../solver/budget.ts';
import type { Spot } from '../solver/knowledge.ts';
import { RING } from '../solver/mask.ts';
import type { Limits } from './effort.ts';
import { listLayouts, type Mines } from './layouts.ts';
import { unlessTooHard, type Outlook } from './outlook.ts';
import { smallRegions, type Region } from './regions.ts';
import { MINE, Search, type Column } from './search.ts';

/** This bounds the table of layouts, and how deep listing and searching them can recurse. */
const MOST_CELLS = 400;
/** What it costs to list one cell of one layout. */
const STEPS_PER_ENTRY = 4;

/** A region, searched to the end. */
export interface Solution {
  readonly spots: readonly Spot[];
  /** The safest of its best moves. */
  readonly best: Spot;
  /** The chance to clear the region with best play. */
  readonly chance: number;
  /** That chance after opening one of its cells, unless the budget runs out. */
  readonly chanceAfter: (spot: Spot) => number | undefined;
}

export interface Endgame {
  /** The regions that were within the limits. The best move of any is a best move of the game. */
  readonly solutions: readonly Solution[];
  /** The chance to win with best play, if every region was. */
  readonly winProbability?: number;
}

export function solveEndgame(outlook: Outlook, limits: Limits): Endgame {
  const { regions, isWhole } = smallRegions(outlook, limits.layouts);
  const unsettled = regions.filter((region) => region.spots.length > 0);
  const budget = new Budget(limits.searchSteps);
  const solutions = unsettled.flatMap((region) => {
    if (region.spots.length > MOST_CELLS || budget.left <= 0) return [];
    return unlessTooHard(() => solve(outlook, region, budget)) ?? [];
  });
  if (!isWhole || solutions.length < unsettled.length) return { solutions };
  return { solutions, winProbability: solutions.reduce((all, { chance }) => all * chance, 1) };
}

/** The chance to win after opening a cell that is not proved to be a mine, if that is known. */
export function winProbabilityAfter(
  { solutions, winProbability }: Endgame,
  spot: Spot,
): number | undefined {
  const solution = solutions.find(({ spots }) => spots.includes(spot));
  if (winProbability === undefined || !solution) return winProbability;
  const chance = solution.chanceAfter(spot);
  return chance === undefined ? undefined : winProbability * (chance / solution.chance);
}

/** Whether a chance to win falls short of the best by no more than rounding. */
export function isAsLikely(chance: number, best: number): boolean {
  return chance >= best * (1 - 1e-9);
}

function solve(outlook: Outlook, region: Region, budget: Budget): Solution {
  const { spots } = region;
  const steps = budget.left;
  const layouts = listLayouts(region.parts, region.interior, region.mines);
  budget.spend(STEPS_PER_ENTRY * spots.length * layouts.length);
  const columns = columnsOf(outlook, spots, layouts);
  const search = new Search(columns, layouts.length);
  const { wins, column } = search.best(budget);
  const chanceAfter = (spot: Spot): number =>
    search.winsAfter(columns[spots.indexOf(spot)]!, new Budget(steps)) / layouts.length;
  return {
    spots,
    best: column ? spots[columns.indexOf(column)]! : outlook.safestOf(spots),
    chance: wins / layouts.length,
    chanceAfter: (spot) => unlessTooHard(() => chanceAfter(spot)),
  };
}

/** What each cell shows in each layout, leaving out the proved mines, which all layouts share. */
function columnsOf(
  { knowledge }: Outlook,
  spots: readonly Spot[],
  layouts: readonly Mines[],
): Column[] {
  const table = new Uint8Array(spots.length * layouts.length);
  const columns = spots.map((_, index) =>
    table.subarray(index * layouts.length, (index + 1) * layouts.length),
  );
  // The solver's scratch space is the quickest map from a spot to its column.
  const { marks } = knowledge;
  spots.forEach((spot, index) => (marks[spot] = index + 1));
  const neighbours = spots.map((spot) =>
    knowledge
      .spotsIn(spot, RING)
      .filter((near) => marks[near])
      .map((near) => columns[marks[near]! - 1]!),
  );
  layouts.forEach((mines, layout) => {
    for (const mine of mines) for (const column of neighbours[marks[mine]! - 1]!) column[layout]!++;
    for (const mine of mines) columns[marks[mine]! - 1]![layout] = MINE;
  });
  for (const spot of spots) marks[spot] = 0;
  return columns;
}
