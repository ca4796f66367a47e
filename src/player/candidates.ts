import type { Knowledge, Spot } from '../solver/knowledge.ts';
import { countOf, RING } from '../solver/mask.ts';
import type { Outlook } from './outlook.ts';
import { progressChance } from './surroundings.ts';
import { frontierIn, interiorIn, Zone, zonesAround } from './zones.ts';

/** The cells that may be worth a guess, the most promising first. */
export function candidatesOf(outlook: Outlook, spots = outlook.covered): Spot[] {
  const { zones, risks } = outlook;
  const candidates: { spot: Spot; promise: number }[] = [];
  // Far from every clue, cells differ only in how many neighbours they have.
  const remote = new Set<number>();
  for (const spot of spots) {
    if (zones[spot] === Zone.settled) continue;
    const around = zonesAround(outlook, spot);
    if (zones[spot] === Zone.interior && isRemote(outlook, spot, around)) {
      if (remote.has(around)) continue;
      remote.add(around);
    }
    if (interiorIn(around) === 0 && progressChance(outlook, spot) === 0) continue;
    candidates.push({ spot, promise: (1 - risks[spot]!) * appealOf(outlook, spot, around) });
  }
  return candidates.sort((a, b) => b.promise - a.promise).map(({ spot }) => spot);
}

/** A corner is often worth a guess, so it counts as remote only if its number can touch no clue's cells. */
function isRemote(outlook: Outlook, spot: Spot, around: number): boolean {
  if (frontierIn(around) > 0) return false;
  const isFree = (near: Spot): boolean =>
    outlook.zones[near] !== Zone.interior || frontierIn(zonesAround(outlook, near)) === 0;
  return interiorIn(around) > 3 || outlook.knowledge.spotsIn(spot, RING).every(isFree);
}

/**
 * A factor for a cell's safety. The fewer its neighbours in doubt, the likelier its number is to
 * settle them. It only picks the cells to rate, so rough figures will do.
 */
function appealOf({ zones, knowledge }: Outlook, spot: Spot, around: number): number {
  const appeal = 1 - 0.017 * interiorIn(around) - 0.007 * frontierIn(around);
  if (zones[spot] === Zone.interior) return appeal - 0.012 * interiorIn(around);
  return appeal + (isLastFreeCell(knowledge, spot) ? 0.04 : 0);
}

/** Whether surviving the cell would prove the rest of some clue's cells to be mines. */
function isLastFreeCell(knowledge: Knowledge, spot: Spot): boolean {
  const { need, unknownAround } = knowledge;
  return knowledge
    .spotsIn(spot, RING)
    .some((clue) => countOf(unknownAround[clue]!) === need[clue]! + 1);
}
