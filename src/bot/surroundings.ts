// Quick judgements of one cell from its neighbours' odds, with no looking ahead.

import type { PaddedCell } from '../solver/knowledge.ts';
import { CENTRE, firstBit, moved, RING, ROW_BITS, type Mask } from '../solver/mask.ts';
import type { Outlook } from './outlook.ts';

/** The neighbours that are neither proved safe nor proved to be mines. */
function doubtAround({ zones, knowledge }: Outlook, padded: PaddedCell): Mask {
  const { stride } = knowledge;
  const above = doubtInRow(zones, padded - stride);
  const below = doubtInRow(zones, padded + stride);
  return (above | (doubtInRow(zones, padded) << ROW_BITS) | (below << (2 * ROW_BITS))) & RING;
}

function doubtInRow(zones: Uint8Array, middle: PaddedCell): Mask {
  return (
    isSet(zones[middle - 1]!) | (isSet(zones[middle]!) << 1) | (isSet(zones[middle + 1]!) << 2)
  );
}

/** A bit for each clue among the five cells around `middle`, from the left. */
function cluesInRow(unknownAround: Int32Array, middle: PaddedCell): number {
  const left = isSet(unknownAround[middle - 2]!) | (isSet(unknownAround[middle - 1]!) << 1);
  const right = isSet(unknownAround[middle + 1]!) | (isSet(unknownAround[middle + 2]!) << 1);
  return left | (isSet(unknownAround[middle]!) << 2) | (right << 3);
}

/** 1 for a number above zero. It takes no branch, which here would often be mispredicted. */
const isSet = (value: number): number => (0 - value) >>> 31;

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
  for (let down = -2, middle = padded - 2 * stride; down <= 2; down++, middle += stride) {
    for (let clues = cluesInRow(unknownAround, middle); clues; clues &= clues - 1) {
      const across = firstBit(clues) - 2;
      const clue = middle + across;
      const counted = unknownAround[clue]!;
      const own = doubt & ~moved(counted, across, down);
      // Negating a zero would give -0, which is no small integer, and slows the whole function.
      const theirs = counted & ~moved(doubt | CENTRE, 0 - across, 0 - down);
      // Where one set of cells holds the other, the two numbers tell the mines in the difference.
      if (own && theirs) continue;
      if (!own && !theirs) return 0;
      const chance = own ? clearChance(outlook, padded, own) : clearChance(outlook, clue, theirs);
      if (chance > best) best = chance;
    }
  }
  return best;
}
