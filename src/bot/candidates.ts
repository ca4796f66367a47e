import type { Knowledge, PaddedCell } from '../solver/knowledge.ts';
import { countOf, RING } from '../solver/mask.ts';
import type { Outlook } from './outlook.ts';
import { progressChance } from './surroundings.ts';
import { frontierIn, interiorIn, Zone, zonesAround } from './zones.ts';

/** The cells that may be worth a guess, the most promising first. */
export function candidatesOf(outlook: Outlook, paddedCells = outlook.covered): PaddedCell[] {
  const { zones, risks } = outlook;
  const candidates: { padded: PaddedCell; promise: number }[] = [];
  // Far from every clue, cells differ only in how many neighbours they have.
  const remote = new Set<number>();
  for (const padded of paddedCells) {
    if (zones[padded] === Zone.settled) continue;
    const around = zonesAround(outlook, padded);
    if (zones[padded] === Zone.interior && isRemote(outlook, padded, around)) {
      if (remote.has(around)) continue;
      remote.add(around);
    }
    if (interiorIn(around) === 0 && progressChance(outlook, padded) === 0) continue;
    candidates.push({ padded, promise: (1 - risks[padded]!) * appealOf(outlook, padded, around) });
  }
  return candidates.sort((a, b) => b.promise - a.promise).map(({ padded }) => padded);
}

/** A corner is often worth a guess, so it counts as remote only if its number can touch no clue's cells. */
function isRemote(outlook: Outlook, padded: PaddedCell, around: number): boolean {
  if (frontierIn(around) > 0) return false;
  const isFree = (near: PaddedCell): boolean =>
    outlook.zones[near] !== Zone.interior || frontierIn(zonesAround(outlook, near)) === 0;
  return interiorIn(around) > 3 || outlook.knowledge.paddedIn(padded, RING).every(isFree);
}

/**
 * A factor for a cell's safety. The fewer its neighbours in doubt, the likelier its number is to
 * settle them. It only picks the cells to rate, so rough figures will do.
 */
function appealOf({ zones, knowledge }: Outlook, padded: PaddedCell, around: number): number {
  const appeal = 1 - 0.017 * interiorIn(around) - 0.007 * frontierIn(around);
  if (zones[padded] === Zone.interior) return appeal - 0.012 * interiorIn(around);
  return appeal + (isLastFreeCell(knowledge, padded) ? 0.04 : 0);
}

/** Whether surviving the cell would prove the rest of some clue's cells to be mines. */
function isLastFreeCell(knowledge: Knowledge, padded: PaddedCell): boolean {
  const { need, unknownAround } = knowledge;
  return knowledge
    .paddedIn(padded, RING)
    .some((clue) => countOf(unknownAround[clue]!) === need[clue]! + 1);
}
