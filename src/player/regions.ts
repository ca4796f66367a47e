import { logScaleOf, type Arrangements } from '../solver/arrangements.ts';
import { Status, type Spot } from '../solver/knowledge.ts';
import { RING } from '../solver/mask.ts';
import { interiorIn, zonesAround } from './surroundings.ts';
import { Zone, type Outlook } from './outlook.ts';

/** Covered cells whose play neither helps nor is helped by the play of any others. */
export interface Region {
  readonly spots: readonly Spot[];
  readonly parts: readonly Arrangements[];
  readonly interior: readonly Spot[];
  readonly mines: number;
}

/**
 * Splits a position into each sealed component, which has a fixed number of mines and touches no
 * other covered cell, and one region for all the rest.
 *
 * @returns The regions of at most `mostLayouts` layouts, and whether those are all of them.
 */
export function smallRegions(
  outlook: Outlook,
  mostLayouts: number,
): { regions: Region[]; isWhole: boolean } {
  const logMost = Math.log(mostLayouts + 0.5);
  const sealed: Region[] = [];
  const regions: Region[] = [];
  const others: Arrangements[] = [];
  let logRest = outlook.logLayouts;
  for (const { arrangements: part } of outlook.parts) {
    const spots = part.weights.length === 1 && sealedCells(outlook, part);
    if (!spots) {
      others.push(part);
      continue;
    }
    const region = { spots, parts: [part], interior: [], mines: part.least };
    const logLayouts = Math.log(part.weights[0]!) + logScaleOf(part);
    sealed.push(region);
    if (logLayouts < logMost) regions.push(region);
    logRest -= logLayouts;
  }
  if (logRest < logMost) regions.push(restOf(outlook, sealed, others));
  return { regions, isWhole: regions.length > sealed.length };
}

function sealedCells(outlook: Outlook, part: Arrangements): Spot[] | undefined {
  const { boxes } = part.sweep;
  // Most components touch the interior, which is quick to see.
  if (boxes.some((box) => interiorIn(zonesAround(outlook, box[0]!)) > 0)) return undefined;
  const { knowledge } = outlook;
  const spots = boxes.flat();
  const own = new Set(spots);
  const isOutsider = (near: Spot): boolean =>
    !own.has(near) &&
    (knowledge.status[near] === Status.unknown || knowledge.status[near] === Status.safe);
  return spots.some((spot) => knowledge.spotsIn(spot, RING).some(isOutsider)) ? undefined : spots;
}

function restOf(outlook: Outlook, sealed: readonly Region[], parts: Arrangements[]): Region {
  const { zones, knowledge } = outlook;
  const taken = new Set(sealed.flatMap((region) => region.spots));
  // A safe cell with no neighbour in doubt has no part in the game.
  const spots = outlook.covered.filter(
    (spot) => !taken.has(spot) && (zones[spot] !== Zone.settled || zonesAround(outlook, spot) > 0),
  );
  return {
    spots,
    parts,
    interior: spots.filter((spot) => zones[spot] === Zone.interior),
    mines: sealed.reduce((left, region) => left - region.mines, knowledge.minesLeft),
  };
}
