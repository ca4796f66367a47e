import { logScaleOf, type Arrangements } from '../solver/arrangements.ts';
import { Status, type PaddedCell } from '../solver/knowledge.ts';
import { RING } from '../solver/mask.ts';
import type { Outlook } from './outlook.ts';
import { interiorIn, Zone, zonesAround } from './zones.ts';

/** Covered cells whose play neither helps nor is helped by the play of any others. */
export interface Region {
  readonly paddedCells: readonly PaddedCell[];
  readonly parts: readonly Arrangements[];
  readonly interior: readonly PaddedCell[];
  readonly mines: number;
  readonly layouts: number;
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
  const sealed: Region[] = [];
  const others: Arrangements[] = [];
  let logRest = outlook.logLayouts;
  for (const { arrangements: part } of outlook.parts) {
    const paddedCells = part.weights.length === 1 && sealedCells(outlook, part);
    if (!paddedCells) {
      others.push(part);
      continue;
    }
    const logLayouts = Math.log(part.weights[0]!) + logScaleOf(part);
    sealed.push({
      paddedCells,
      parts: [part],
      interior: [],
      mines: part.least,
      layouts: countOf(logLayouts),
    });
    logRest -= logLayouts;
  }
  const regions = sealed.filter(({ layouts }) => layouts <= mostLayouts);
  if (countOf(logRest) > mostLayouts) return { regions, isWhole: false };
  const isWhole = regions.length === sealed.length;
  const rest = { ...restOf(outlook, sealed), parts: others, layouts: countOf(logRest) };
  return { regions: rest.paddedCells.length > 0 ? [...regions, rest] : regions, isWhole };
}

function countOf(logarithm: number): number {
  return Math.round(Math.exp(logarithm));
}

function sealedCells(outlook: Outlook, part: Arrangements): PaddedCell[] | undefined {
  const { boxes } = part.sweep;
  // Most components touch the interior, which is quick to see.
  if (boxes.some((box) => interiorIn(zonesAround(outlook, box[0]!)) > 0)) return undefined;
  const { knowledge } = outlook;
  const paddedCells = boxes.flat();
  const own = new Set(paddedCells);
  const isOutsider = (near: PaddedCell): boolean =>
    !own.has(near) &&
    (knowledge.status[near] === Status.unknown || knowledge.status[near] === Status.safe);
  return paddedCells.some((padded) => knowledge.paddedIn(padded, RING).some(isOutsider))
    ? undefined
    : paddedCells;
}

function restOf(outlook: Outlook, sealed: readonly Region[]): Omit<Region, 'parts' | 'layouts'> {
  const { zones, knowledge } = outlook;
  const taken = new Set(sealed.flatMap((region) => region.paddedCells));
  // A safe cell with no neighbour in doubt has no part in the game.
  const paddedCells = outlook.covered.filter(
    (padded) =>
      !taken.has(padded) && (zones[padded] !== Zone.settled || zonesAround(outlook, padded) > 0),
  );
  return {
    paddedCells,
    interior: paddedCells.filter((padded) => zones[padded] === Zone.interior),
    mines: sealed.reduce((left, region) => left - region.mines, knowledge.minesLeft),
  };
}
