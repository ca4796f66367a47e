import { Status, type Knowledge, type Spot } from './knowledge.ts';
import { countOf, firstBit, opposite, RING } from './mask.ts';

/** Unknown cells that touch the same clues. Only how many of them are mines matters. */
export interface Box {
  readonly spots: Spot[];
  readonly clues: Clue[];
  /** Its clues as a mask, moved so that it is the same from each of its cells. */
  readonly signature: number;
  /** Whether the sweep's order has it yet. */
  isPlaced: boolean;
}

export interface Clue {
  readonly spot: Spot;
  readonly need: number;
  readonly boxes: Box[];
  /** Whether a component has it yet. */
  isReached: boolean;
  /** Its boxes that the sweep's order does not have yet. */
  unplaced: number;
  /** Its cells that the sweep has yet to pass. */
  room: number;
  /** Where the sweep's states keep its mines; -1 until the sweep meets it. */
  slot: number;
}

/** Clues linked by shared cells, listed outward from the first. */
export type Component = readonly Clue[];

/**
 * Splits some clues into groups that affect each other only through the mine count.
 * Every clue must have an unknown neighbour.
 */
export function componentsOf(knowledge: Knowledge, spots: readonly Spot[]): Component[] {
  const components: Component[] = [];
  for (const first of cluesWithBoxes(knowledge, spots)) {
    if (!first.isReached) components.push(componentFrom(first));
  }
  return components;
}

function componentFrom(first: Clue): Component {
  first.isReached = true;
  const clues = [first];
  for (const { boxes } of clues) {
    for (const box of boxes) {
      for (const clue of box.clues) {
        if (clue.isReached) continue;
        clue.isReached = true;
        clues.push(clue);
      }
    }
  }
  return clues;
}

/** Uses the marks: a clue's is its index, and an unknown cell's is the mask of its clues. */
function cluesWithBoxes(knowledge: Knowledge, spots: readonly Spot[]): Clue[] {
  const { marks, need, unknownAround } = knowledge;
  const clues: Clue[] = [];
  for (const spot of spots) {
    const cells = unknownAround[spot]!;
    marks[spot] = clues.length;
    const room = countOf(cells);
    clues.push({
      spot,
      need: need[spot]!,
      boxes: [],
      isReached: false,
      unplaced: 0,
      room,
      slot: -1,
    });
    for (let rest = cells; rest; rest &= rest - 1) {
      const bit = firstBit(rest);
      marks[knowledge.neighbour(spot, bit)]! |= opposite(bit);
    }
  }
  for (const clue of clues) boxCellsOf(knowledge, clue, clues);
  for (const spot of spots) marks[spot] = 0;
  return clues;
}

/** Boxes the cells that have `owner` as their first clue, as all the cells of a box do or none. */
function boxCellsOf(knowledge: Knowledge, owner: Clue, clues: readonly Clue[]): void {
  const { marks } = knowledge;
  const { boxes } = owner;
  const firstOwned = boxes.length;
  for (let cells = knowledge.unknownAround[owner.spot]!; cells; cells &= cells - 1) {
    const bit = firstBit(cells);
    const spot = knowledge.neighbour(owner.spot, bit);
    const touching = marks[spot]!;
    if ((touching & -touching) !== opposite(bit)) continue;
    marks[spot] = 0;

    const signature = touching >> firstBit(touching);
    let index = firstOwned;
    while (index < boxes.length && boxes[index]!.signature !== signature) index++;
    if (index < boxes.length) {
      boxes[index]!.spots.push(spot);
      continue;
    }
    const box: Box = { spots: [spot], clues: [], signature, isPlaced: false };
    for (let rest = touching; rest; rest &= rest - 1) {
      const clue = clues[marks[knowledge.neighbour(spot, firstBit(rest))]!]!;
      box.clues.push(clue);
      clue.boxes.push(box);
      clue.unplaced++;
    }
  }
}

/** The clues that are linked to `seeds` by shared cells, nearest first. A seed is a clue or a cell. */
export function cluesLinkedTo(knowledge: Knowledge, seeds: readonly Spot[]): Spot[] {
  const { marks, status, unknownAround } = knowledge;
  const reached: Spot[] = [];
  const reach = (spot: Spot): void => {
    if (marks[spot]) return;
    marks[spot] = 1;
    reached.push(spot);
  };
  seeds.forEach(reach);
  for (const spot of reached) {
    const isCell = status[spot] === Status.unknown;
    for (let rest = isCell ? RING : unknownAround[spot]!; rest; rest &= rest - 1) {
      const next = knowledge.neighbour(spot, firstBit(rest));
      if (!isCell || unknownAround[next]) reach(next);
    }
  }
  for (const spot of reached) marks[spot] = 0;
  return reached.filter((spot) => unknownAround[spot]);
}
