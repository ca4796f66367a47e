// Patterns that no number can ever settle, because every cell that could tell their two
// arrangements apart, the seal, is a mine or beyond the edge.

import type { PaddedCell } from '../solver/knowledge.ts';
import { coinTossAround } from '../solver/unavoidable.ts';
import type { Outlook } from './outlook.ts';
import { Zone } from './zones.ts';

const ROUNDING = 1e-9;

/**
 * Roughly, the chance that a cell and the next one hold one mine under a seal.
 *
 * @param along The step to the next cell.
 * @param across The step at right angles to that.
 */
export function pairChance(
  outlook: Outlook,
  padded: PaddedCell,
  along: number,
  across: number,
): number {
  const seal = pairSeal(outlook, padded, along, across);
  if (seal === 0) return 0;
  const risk = outlook.risks[padded]!;
  const oneMine = holdsOneAtMost(outlook, padded, along, across) ? 2 * risk : 2 * risk * (1 - risk);
  return seal * Math.min(oneMine, 1);
}

/** Roughly, the chance that the 2x2 block from this cell holds a diagonal of mines under a seal. */
export function blockChance({ risks, zones, knowledge }: Outlook, padded: PaddedCell): number {
  const { stride } = knowledge;
  const below = padded + stride;
  if (!zones[padded + 1] || !zones[below] || !zones[below + 1]) return 0;
  const above = padded - stride;
  const beneath = below + stride;
  const seal = risks[above - 1]! * risks[above + 2]! * risks[beneath - 1]! * risks[beneath + 2]!;
  if (seal === 0) return 0;
  const falling = Math.min(
    risks[padded]!,
    risks[below + 1]!,
    1 - risks[padded + 1]!,
    1 - risks[below]!,
  );
  const rising = Math.min(
    risks[padded + 1]!,
    risks[below]!,
    1 - risks[padded]!,
    1 - risks[below + 1]!,
  );
  return seal * (falling + rising);
}

/** Guesses that a win cannot do without, and that are best made now: their numbers may help elsewhere. */
export function unavoidableCells(outlook: Outlook): PaddedCell[] {
  const pairs = sealedPairs(outlook);
  return pairs.length > 0 ? pairs : firstCoinToss(outlook);
}

/** A sealed group of any shape that has two arrangements, such as a 2x2 block or a chain of pairs. */
function firstCoinToss({ covered, risks, knowledge, real }: Outlook): PaddedCell[] {
  for (const padded of covered) {
    if (Math.abs(risks[padded]! - 0.5) > ROUNDING) continue;
    const cells = coinTossAround(real.position, knowledge.cellOf(padded), real.odds);
    if (cells.length > 0) return cells.map((cell) => knowledge.toPadded(cell));
  }
  return [];
}

/**
 * The cells of sealed pairs that cannot hold two mines. The two are alike in every way, and a win
 * opens at least one, so opening either now is a best move.
 */
function sealedPairs(outlook: Outlook): PaddedCell[] {
  const { stride } = outlook.knowledge;
  const cells: PaddedCell[] = [];
  const check = (padded: PaddedCell, along: number, across: number): void => {
    if (pairSeal(outlook, padded, along, across) < 1) return;
    if (holdsOneAtMost(outlook, padded, along, across)) cells.push(padded, padded + along);
  };
  for (const padded of outlook.covered) {
    if (outlook.zones[padded] !== Zone.frontier) continue;
    check(padded, 1, stride);
    check(padded, stride, 1);
  }
  return cells;
}

function pairSeal(
  { risks, zones }: Outlook,
  padded: PaddedCell,
  along: number,
  across: number,
): number {
  if (zones[padded + along] === Zone.settled) return 0;
  const before = padded - along;
  const after = padded + 2 * along;
  const near = risks[before - across]! * risks[before]! * risks[before + across]!;
  return near * risks[after - across]! * risks[after]! * risks[after + across]!;
}

/** Whether a clue that touches both cells of a pair needs just one mine. */
function holdsOneAtMost(
  { knowledge }: Outlook,
  padded: PaddedCell,
  along: number,
  across: number,
): boolean {
  const { need } = knowledge;
  const next = padded + along;
  if (need[padded - across] === 1 || need[padded + across] === 1) return true;
  return need[next - across] === 1 || need[next + across] === 1;
}
