import { markCells, type Component } from './components.ts';
import type { Knowledge, PaddedCell } from './knowledge.ts';
import { countOf, firstBit, opposite } from './mask.ts';

/** Unknown cells that touch the same clues. Only how many of them are mines matters. */
export interface Box {
  readonly paddedCells: PaddedCell[];
  readonly clues: Clue[];
  /** Its clues as a mask, moved so that it is the same from each of its cells. */
  readonly signature: number;
  /** Whether the sweep's order has it yet. */
  isPlaced: boolean;
}

export interface Clue {
  readonly padded: PaddedCell;
  readonly need: number;
  readonly boxes: Box[];
  /** Its boxes that the sweep's order does not have yet. */
  unplaced: number;
  /** Its cells that the sweep has yet to pass. */
  room: number;
  /** Where the sweep's states keep its mines; -1 until the sweep meets it. */
  slot: number;
}

/** A component's clues, in the same order, each with the boxes that it touches. */
export function cluesWithBoxes(knowledge: Knowledge, component: Component): Clue[] {
  const { marks, need, unknownAround } = knowledge;
  const clues: Clue[] = [];
  for (const padded of component) {
    // A clue's mark is its index.
    marks[padded] = clues.length;
    markCells(knowledge, padded);
    const room = countOf(unknownAround[padded]!);
    clues.push({ padded, need: need[padded]!, boxes: [], unplaced: 0, room, slot: -1 });
  }
  for (const clue of clues) boxCellsOf(knowledge, clue, clues);
  for (const padded of component) marks[padded] = 0;
  return clues;
}

/** Boxes the cells that have `owner` as their first clue, as all the cells of a box do or none. */
function boxCellsOf(knowledge: Knowledge, owner: Clue, clues: readonly Clue[]): void {
  const { marks } = knowledge;
  const { boxes } = owner;
  const firstOwned = boxes.length;
  for (let cells = knowledge.unknownAround[owner.padded]!; cells; cells &= cells - 1) {
    const bit = firstBit(cells);
    const padded = knowledge.neighbour(owner.padded, bit);
    const touching = marks[padded]!;
    if ((touching & -touching) !== opposite(bit)) continue;
    marks[padded] = 0;

    const signature = touching >> firstBit(touching);
    let index = firstOwned;
    while (index < boxes.length && boxes[index]!.signature !== signature) index++;
    if (index < boxes.length) {
      boxes[index]!.paddedCells.push(padded);
      continue;
    }
    const box: Box = { paddedCells: [padded], clues: [], signature, isPlaced: false };
    for (let rest = touching; rest; rest &= rest - 1) {
      const clue = clues[marks[knowledge.neighbour(padded, firstBit(rest))]!]!;
      box.clues.push(clue);
      clue.boxes.push(box);
      clue.unplaced++;
    }
  }
}
