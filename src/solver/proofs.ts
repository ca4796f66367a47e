// The deductions that take many numbers, or the mine count.

import { Budget } from './budget.ts';
import { componentsOf } from './components.ts';
import { Status, type Knowledge, type PaddedCell } from './knowledge.ts';
import { wholeNumbers } from './numbers.ts';
import { minesOn, sweep, targetOf, type Sweep } from './sweep.ts';
import { weigh } from './weigh.ts';

export interface Proved {
  readonly safe: PaddedCell[];
  readonly mines: PaddedCell[];
}

// Windows overlap, so that any clues within a 3x3 block share one.
const WINDOW_SIDE = 6;
const WINDOW_SPACING = 4;
const WINDOW_STEPS = 2000;

/**
 * What some clues prove, whatever the mine count. A component that is beyond the budget is taken a
 * window at a time: what a few of its clues prove holds for all of them.
 *
 * @throws Contradiction if it finds that the clues conflict.
 */
export function proveByNumbers(
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
  budget: Budget,
): Proved {
  const proved: Proved = { safe: [], mines: [] };
  const unswept = addProofs(proved, knowledge, clues, budget);
  if (unswept.length === 0) return proved;
  for (const window of windowsOver(knowledge, unswept)) {
    addProofs(proved, knowledge, window, new Budget(WINDOW_STEPS));
  }
  return proved;
}

/**
 * What some clues and the mine count prove; nothing if the budget runs out.
 *
 * @throws Contradiction if no layout fits.
 */
export function proveByCount(
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
  budget: Budget,
): Proved {
  const proved: Proved = { safe: [], mines: [] };
  const risks = weigh(knowledge, clues, budget);
  if (!risks) return proved;
  const listFor = (risk: number): PaddedCell[] | undefined =>
    risk === 0 ? proved.safe : risk === 1 ? proved.mines : undefined;
  for (const { boxes, ofBox } of risks.groups) {
    boxes.forEach((box, index) => listFor(ofBox[index]!)?.push(...box));
  }
  const interior = listFor(risks.ofInterior);
  if (interior) {
    const frontier = new Set<PaddedCell>();
    for (const { boxes } of risks.groups) {
      for (const box of boxes) for (const padded of box) frontier.add(padded);
    }
    for (const padded of knowledge.paddedWith(Status.unknown)) {
      if (!frontier.has(padded)) interior.push(padded);
    }
  }
  return proved;
}

/** Returns the clues that the budget did not cover. */
function addProofs(
  proved: Proved,
  knowledge: Knowledge,
  clues: readonly PaddedCell[],
  budget: Budget,
): PaddedCell[] {
  const unswept: PaddedCell[] = [];
  for (const component of componentsOf(knowledge, clues).sort((a, b) => a.length - b.length)) {
    const swept = sweep(knowledge, component, budget);
    if (swept) addForcedBoxes(proved, swept);
    else for (const clue of component) unswept.push(clue);
  }
  return unswept;
}

/** A box is forced if every path that reaches the final state leaves it empty, or fills it. */
function addForcedBoxes(proved: Proved, { boxes, firstState, firstEdge, edges }: Sweep): void {
  const canFinish = wholeNumbers(firstState.at(-1)! + 1);
  canFinish[firstState.at(-1)!] = 1;
  for (let layer = boxes.length - 1; layer >= 0; layer--) {
    let possible = 0;
    for (let state = firstState[layer]!; state < firstState[layer + 1]!; state++) {
      for (let at = firstEdge[state]!; at < firstEdge[state + 1]!; at++) {
        if (!canFinish[targetOf(edges[at]!)]) continue;
        canFinish[state] = 1;
        possible |= 1 << minesOn(edges[at]!);
      }
    }
    const paddedCells = boxes[layer]!;
    if (possible === 1) proved.safe.push(...paddedCells);
    else if (possible === 1 << paddedCells.length) proved.mines.push(...paddedCells);
  }
}

function windowsOver({ stride }: Knowledge, clues: readonly PaddedCell[]): Iterable<PaddedCell[]> {
  const windows = new Map<number, PaddedCell[]>();
  for (const clue of clues) {
    for (const top of windowStarts(Math.floor(clue / stride))) {
      for (const left of windowStarts(clue % stride)) {
        const corner = top * stride + left;
        if (!windows.has(corner)) windows.set(corner, []);
        windows.get(corner)!.push(clue);
      }
    }
  }
  return windows.values();
}

/** Where the one or two windows that cover a row, or a column, begin. */
function windowStarts(line: number): number[] {
  const last = line - (line % WINDOW_SPACING);
  const previous = last - WINDOW_SPACING;
  return previous >= 0 && line < previous + WINDOW_SIDE ? [previous, last] : [last];
}
