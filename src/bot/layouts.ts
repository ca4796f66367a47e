// Lists every layout of some components, for the endgame search.

import { waysToFinish, type Arrangements } from '../solver/arrangements.ts';
import type { PaddedCell } from '../solver/knowledge.ts';
import { minesOn, targetOf } from '../solver/sweep.ts';

/** The mines of one layout, or of a piece of one. */
export type Mines = readonly PaddedCell[];

/** Each way to put exactly `mines` mines in the parts and the interior. */
export function listLayouts(
  parts: readonly Arrangements[],
  interior: readonly PaddedCell[],
  mines: number,
): Mines[] {
  // Going by the totals that the later parts can take, no unfinished layout is a dead end.
  const totalsFrom = [new Set(Array.from({ length: interior.length + 1 }, (_, total) => total))];
  for (const part of parts.toReversed()) {
    const later = [...totalsFrom[0]!];
    totalsFrom.unshift(new Set(countsOf(part).flatMap((own) => later.map((total) => own + total))));
  }
  let layouts: Mines[] = [[]];
  parts.forEach((part, index) => {
    const counts = countsOf(part);
    const placements = remembered((count) => placementsOf(part, 0, 0, count));
    const later = totalsFrom[index + 1]!;
    layouts = extended(layouts, (placed) =>
      counts.filter((count) => later.has(mines - placed - count)).flatMap(placements),
    );
  });
  return extended(layouts, (placed) => subsetsOf(interior, mines - placed));
}

/** Continues each layout in every way that its number of mines so far allows. */
function extended(layouts: readonly Mines[], waysAfter: (placed: number) => Mines[]): Mines[] {
  const ways = remembered(waysAfter);
  const longer: Mines[] = [];
  for (const layout of layouts) {
    for (const way of ways(layout.length)) longer.push(layout.concat(way));
  }
  return longer;
}

function countsOf({ least, weights }: Arrangements): number[] {
  return weights.flatMap((weight, extra) => (weight > 0 ? [least + extra] : []));
}

/** The ways to finish a sweep from a state of a layer with exactly `mines` more. */
function placementsOf(part: Arrangements, layer: number, state: number, mines: number): Mines[] {
  const { boxes, firstEdge, edges } = part.sweep;
  if (mines === 0) return [[]];
  const placements: Mines[] = [];
  for (let at = firstEdge[state]!; at < firstEdge[state + 1]!; at++) {
    const own = minesOn(edges[at]!);
    const target = targetOf(edges[at]!);
    if (waysToFinish(part, target, mines - own) === 0) continue;
    const endings = placementsOf(part, layer + 1, target, mines - own);
    for (const subset of subsetsOf(boxes[layer]!, own)) {
      for (const ending of endings) placements.push(subset.concat(ending));
    }
  }
  return placements;
}

function subsetsOf(paddedCells: readonly PaddedCell[], size: number): Mines[] {
  const subsets: Mines[] = [];
  const chosen: PaddedCell[] = [];
  const chooseFrom = (from: number): void => {
    if (chosen.length === size) {
      subsets.push([...chosen]);
      return;
    }
    for (let next = from; next + size - chosen.length <= paddedCells.length; next++) {
      chosen.push(paddedCells[next]!);
      chooseFrom(next + 1);
      chosen.pop();
    }
  };
  chooseFrom(0);
  return subsets;
}

function remembered<Result>(find: (count: number) => Result): (count: number) => Result {
  const results: Result[] = [];
  return (count) => (results[count] ??= find(count));
}
