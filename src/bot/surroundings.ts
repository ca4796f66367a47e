// Quick judgements of one cell from its neighbours' odds, with no looking ahead.

import type { PaddedCell } from '../solver/knowledge.ts';
import { CENTRE, firstBit, moved, RING, type Mask } from '../solver/mask.ts';
import type { Outlook } from './outlook.ts';
import { Zone } from './zones.ts';

/** The neighbours that are neither proved safe nor proved to be mines. */
function doubtAround({ zones, knowledge }: Outlook, padded: PaddedCell): Mask {
  let mask = 0;
  for (let rest = RING; rest; rest &= rest - 1) {
    if (zones[knowledge.neighbour(padded, firstBit(rest))] !== Zone.settled) mask |= rest & -rest;
  }
  return mask;
}

/** The chance that none of some neighbours is a mine, if they were independent. */
function clearChance({ risks, knowledge }: Outlook, padded: PaddedCell, neighbours: Mask): number {
  let chance = 1;
  for (let rest = neighbours; rest; rest &= rest - 1) {
    chance *= 1 - risks[knowledge.neighbour(padded, firstBit(rest))]!;
  }
  return chance;
}

/**
 * Roughly, the chance that a cell's number proves another cell safe, by itself or with one clue.
 * It is 0 only for a cell that is plainly dead: it can show just one number, because it has no
 * neighbour in doubt or a clue counts exactly those that it has.
 */
export function progressChance(outlook: Outlook, padded: PaddedCell): number {
  const { unknownAround, stride } = outlook.knowledge;
  const doubt = doubtAround(outlook, padded);
  if (!doubt) return 0;
  let best = clearChance(outlook, padded, doubt);
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const clue = padded + down * stride + across;
      const counted = unknownAround[clue]!;
      if (!counted) continue;
      const own = doubt & ~moved(counted, across, down);
      const theirs = counted & ~moved(doubt | CENTRE, -across, -down);
      // Where one set of cells holds the other, the two numbers tell the mines in the difference.
      if (own && theirs) continue;
      if (!own && !theirs) return 0;
      const chance = own ? clearChance(outlook, padded, own) : clearChance(outlook, clue, theirs);
      if (chance > best) best = chance;
    }
  }
  return best;
}
