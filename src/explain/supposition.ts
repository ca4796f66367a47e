// Tells a proof from many numbers as players find it: suppose the cell were a mine, and follow on.

import type { Cell } from '../core/grid.ts';
import { tileAt, type Position } from '../core/position.ts';
import type { CitedNumber, Deduction } from '../solver/hint.ts';
import { caption } from './caption.ts';
import { cellsOf, coveredBy, overlapOf } from './cited.ts';
import { atLeast, atMost, exactly, type Step } from './step.ts';

/** A longer story is harder to follow than the numbers themselves. */
const MOST_NUMBERS = 8;

/** What follows from one number or two. A link that breaks a number ends the story. */
type Link = readonly Step[];

export function explainChain({ numbers, safe }: Deduction, position: Position): Step[] {
  const story =
    numbers.length <= MOST_NUMBERS ? followMine(numbers, safe[0]!, position) : undefined;
  const marks = { numbers: cellsOf(numbers), a: coveredBy(numbers) };
  return supposing(safe, story ?? [caption('proof.chain.trial', { count: numbers.length }, marks)]);
}

/** Supposes a mine on the first of the safe cells, which stands for them all. */
export function supposing(safe: readonly Cell[], story: readonly Step[]): Step[] {
  return [
    caption('proof.suppose', undefined, { supposedMines: safe.slice(0, 1) }),
    ...story,
    caption('proof.refuted', { count: safe.length }, { safe }),
  ];
}

/** Nothing if taking the numbers one or two at a time does not lead to a contradiction. */
function followMine(
  numbers: readonly CitedNumber[],
  cell: Cell,
  position: Position,
): Step[] | undefined {
  const isMine = new Map([[cell, true]]);
  const story: Step[] = [];
  for (;;) {
    const supposed = numbers.map((number) => ({
      cell: number.cell,
      covers: number.covers.filter((at) => !isMine.has(at)),
      need: number.need - number.covers.filter((at) => isMine.get(at)).length,
    }));
    const link = nextLink(supposed, position);
    if (!link) return undefined;
    story.push(...link);
    if (isEnding(link)) return story;
    for (const { marks } of link) {
      for (const at of marks.supposedMines ?? []) isMine.set(at, true);
      for (const at of marks.supposedSafe ?? []) isMine.set(at, false);
    }
  }
}

function isEnding(link: Link): boolean {
  return link.some(({ marks }) => marks.broken);
}

/** Prefers one number to two, and an ending to a link that goes on. */
function nextLink(numbers: readonly CitedNumber[], position: Position): Link | undefined {
  const found = (links: Link[]): Link[] => links.filter((link) => link.length > 0);
  const singles = found(numbers.map((number) => linkFromOne(number, position)));
  const links =
    singles.length > 0
      ? singles
      : found(
          numbers.flatMap((first) => numbers.map((next) => linkFromTwo(first, next, position))),
        );
  return links.find(isEnding) ?? links[0];
}

function linkFromOne({ cell, covers, need }: CitedNumber, position: Position): Link {
  const values = { value: tileAt(position, cell), count: covers.length };
  if (need < 0) return [caption('proof.chain.tooMany', values, { broken: [cell] })];
  if (need > covers.length) return [caption('proof.chain.noRoom', values, { broken: [cell] })];
  if (covers.length === 0) return [];
  const number = [cell];
  if (need === 0)
    return [caption('proof.chain.satisfied', values, { number, supposedSafe: covers })];
  if (need < covers.length) return [];
  return [caption('proof.chain.filled', values, { number, supposedMines: covers })];
}

function linkFromTwo(greater: CitedNumber, lesser: CitedNumber, position: Position): Link {
  const { shared, onlyGreater, onlyLesser } = overlapOf(greater, lesser);
  const leastShared = greater.need - onlyGreater.length;
  if (leastShared < lesser.need || shared.length === 0) return [];
  const { need } = lesser;
  const values = { value: tileAt(position, lesser.cell), greater: tileAt(position, greater.cell) };
  if (leastShared > need) {
    const marks = { other: [greater.cell], a: shared, broken: [lesser.cell] };
    const clash = caption('proof.chain.clash', { ...values, need: leastShared }, marks);
    return [{ ...clash, holds: { a: atLeast(leastShared) } }];
  }
  const marks = { number: [lesser.cell], other: [greater.cell], a: shared };
  const overflow = caption(
    'proof.chain.overflow',
    { ...values, need, count: onlyGreater.length },
    { ...marks, supposedMines: onlyGreater },
  );
  const satisfied = caption(
    'proof.chain.sharedSatisfy',
    { ...values, count: onlyLesser.length },
    { ...marks, supposedSafe: onlyLesser },
  );
  return [
    ...(onlyGreater.length > 0 ? [{ ...overflow, holds: { a: atMost(need) } }] : []),
    ...(onlyLesser.length > 0 ? [{ ...satisfied, holds: { a: exactly(need) } }] : []),
  ];
}
