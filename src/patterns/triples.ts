// The shapes that three numbers make. Nearly every such proof weighs one number, the hub, against
// two others, its arms: the arms' needs less the hub's are the mines in the arms' cells less those
// in the hub's. If that difference is as high or as low as the cells allow, it settles them.

import { pointOf, squaredDistance, type Cell, type Grid } from '../core/grid.ts';
import type { CitedNumber, Deduction } from '../solver/hint.ts';
import { sharedBy } from './pairs.ts';
import type { ProofThemeId } from './themes.ts';

type Arms = readonly [CitedNumber, CitedNumber];

/** Nothing, if the proof is no such weighing. */
export function tripleTheme(grid: Grid, { numbers, safe }: Deduction): ProofThemeId | undefined {
  const themes = numbers.flatMap((hub) => {
    const arms = numbers.filter((number) => number !== hub) as unknown as Arms;
    return weigh(grid, hub, arms, safe[0]!) ?? [];
  });
  return themes.sort()[0];
}

function weigh(grid: Grid, hub: CitedNumber, arms: Arms, goal: Cell): ProofThemeId | undefined {
  const weights = new Map<Cell, number>(hub.covers.map((cell) => [cell, -1]));
  for (const cell of arms.flatMap(({ covers }) => covers)) {
    weights.set(cell, (weights.get(cell) ?? 0) + 1);
  }
  const sumOf = (sign: number): number =>
    [...weights.values()].reduce((sum, weight) => sum + (weight * sign > 0 ? weight : 0), 0);
  const difference = arms[0].need + arms[1].need - hub.need;
  const needs = `${arms[0].need}-${hub.need}-${arms[1].need}`;
  const atCorner = isCorner(grid, hub, arms);

  // The arms have no room for their mines but by filling the hub.
  if (difference === sumOf(1)) {
    if (atCorner && needs === '2-2-2') return '2-2-2-corner';
    return weights.get(goal)! < 0 ? 'squeeze' : 'relay';
  }
  // The hub takes all that the arms can give.
  if (difference === sumOf(-1)) {
    if (atCorner && needs === '1-3-1') return '1-3-1-corner';
    const isRelay = arms.some((arm) => sharedBy(arm, hub).length === arm.covers.length);
    return isRelay ? 'relay' : 'split';
  }
  return undefined;
}

/** Whether the arms stand beside the hub at a right angle, with the far corner covered. */
function isCorner(grid: Grid, hub: CitedNumber, [a, b]: Arms): boolean {
  const isBeside = ({ cell }: CitedNumber): boolean => squaredDistance(grid, hub.cell, cell) === 1;
  const isBent = pointOf(grid, a.cell).every((line, axis) => line !== pointOf(grid, b.cell)[axis]);
  return (
    isBeside(a) && isBeside(b) && isBent && hub.covers.includes(3 * hub.cell - a.cell - b.cell)
  );
}
