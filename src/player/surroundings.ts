// Quick judgements of one cell from its neighbours' odds, with no looking ahead.

import type { Spot } from '../solver/knowledge.ts';
import { countOf, firstBit, moved, RING, type Mask } from '../solver/mask.ts';
import { Zone, type Outlook } from './outlook.ts';

/** The sum of the neighbours' zones, for `interiorIn` and `frontierIn` to take apart. */
export function zonesAround({ zones, knowledge }: Outlook, spot: Spot): number {
  const above = spot - knowledge.stride;
  const below = spot + knowledge.stride;
  const beside = zones[spot - 1]! + zones[spot + 1]!;
  const top = zones[above - 1]! + zones[above]! + zones[above + 1]!;
  return beside + top + zones[below - 1]! + zones[below]! + zones[below + 1]!;
}

export const interiorIn = (zones: number): number => zones >> 4;
export const frontierIn = (zones: number): number => zones & 15;

/** The neighbours that are neither proved safe nor proved to be mines. */
export function doubtAround({ zones, knowledge }: Outlook, spot: Spot): Mask {
  let mask = 0;
  for (let rest = RING; rest; rest &= rest - 1) {
    if (zones[knowledge.neighbour(spot, firstBit(rest))] !== Zone.settled) mask |= rest & -rest;
  }
  return mask;
}

/** The chance that none of some neighbours is a mine, if they were independent. */
export function clearChance({ risks, knowledge }: Outlook, spot: Spot, neighbours: Mask): number {
  let chance = 1;
  for (let rest = neighbours; rest; rest &= rest - 1) {
    chance *= 1 - risks[knowledge.neighbour(spot, firstBit(rest))]!;
  }
  return chance;
}

/**
 * Whether a cell can plainly show only one number: it has no neighbour in doubt, or one clue counts
 * just those that it has.
 */
export function looksDead(outlook: Outlook, spot: Spot, doubt: Mask): boolean {
  const { knowledge } = outlook;
  if (!doubt) return true;
  const cells = countOf(doubt) + (outlook.zones[spot] === Zone.settled ? 0 : 1);
  for (let rest = RING & ~doubt; rest; rest &= rest - 1) {
    const bit = firstBit(rest);
    const clue = knowledge.neighbour(spot, bit);
    const counted = moved(knowledge.unknownAround[clue]!, (bit & 7) - 1, (bit >> 3) - 1);
    if ((counted & doubt) === doubt && frontierIn(zonesAround(outlook, clue)) === cells)
      return true;
  }
  return false;
}
