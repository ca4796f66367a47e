// Boxes and clues are joined by linked lists, because growing an array for each of them would take
// longer than the sweep that they are for.

import { markCells } from './components.ts';
import type { Knowledge, PaddedCell } from './knowledge.ts';
import { countOf, firstBit, opposite, RING, type Mask } from './mask.ts';

/** Unknown cells that touch the same clues. Only how many of them are mines matters. */
export interface Box {
  readonly paddedCells: PaddedCell[];
  /** Its clues as a mask, moved so that it is the same from each of its cells. */
  readonly signature: number;
  firstLink: Link | undefined;
  /** Whether the sweep's order has it yet. */
  isPlaced: boolean;
}

export interface Clue {
  readonly padded: PaddedCell;
  readonly need: number;
  firstLink: Link | undefined;
  lastLink: Link | undefined;
  /** Its boxes that the sweep's order does not have yet. */
  unplaced: number;
  /** Whether that order has any of them. */
  isBegun: boolean;
  /** How many unknown cells it has. */
  readonly room: number;
  /** Where the sweep's states keep its need; -1 until the sweep meets it. */
  slot: number;
}

/** A box and a clue that touch. */
export interface Link {
  readonly box: Box;
  readonly clue: Clue;
  nextOfBox: Link | undefined;
  nextOfClue: Link | undefined;
}

/** The mark of a clue that no component has yet. After that, its mark is its index there. */
const UNREACHED = -1;
/** Set in a cell's mark, beside its clues, once the component has them all. */
const FOLLOWED = 1 << 24;

/**
 * Splits some clues just as `componentsOf` does, and in the same pass links each to its boxes.
 * Every clue must have an unknown neighbour.
 */
export function boxedComponents(knowledge: Knowledge, clues: readonly PaddedCell[]): Clue[][] {
  const { marks } = knowledge;
  for (let index = 0; index < clues.length; index++) {
    marks[clues[index]!] = UNREACHED;
    markCells(knowledge, clues[index]!);
  }
  const components: Clue[][] = [];
  for (let index = 0; index < clues.length; index++) {
    if (marks[clues[index]!] !== UNREACHED) continue;
    const component: Clue[] = [];
    reach(knowledge, clues[index]!, component);
    for (let at = 0; at < component.length; at++) boxCellsOf(knowledge, component[at]!, component);
    components.push(component);
  }
  for (let index = 0; index < clues.length; index++) marks[clues[index]!] = 0;
  return components;
}

/** The clue at a padded cell. It joins the component unless it has already. */
function reach(knowledge: Knowledge, padded: PaddedCell, component: Clue[]): Clue {
  const { marks, need, unknownAround } = knowledge;
  if (marks[padded] !== UNREACHED) return component[marks[padded]!]!;
  marks[padded] = component.length;
  const clue: Clue = {
    padded,
    need: need[padded]!,
    firstLink: undefined,
    lastLink: undefined,
    unplaced: 0,
    isBegun: false,
    room: countOf(unknownAround[padded]!),
    slot: -1,
  };
  component.push(clue);
  return clue;
}

/**
 * Reaches the clues that share a cell with `owner`, and boxes the cells that have it as their first
 * clue, as all the cells of a box do or none.
 */
function boxCellsOf(knowledge: Knowledge, owner: Clue, component: Clue[]): void {
  const { marks } = knowledge;
  let firstOwned: Link | undefined;
  for (let cells = knowledge.unknownAround[owner.padded]!; cells; cells &= cells - 1) {
    const bit = firstBit(cells);
    const padded = knowledge.neighbour(owner.padded, bit);
    const mark = marks[padded]!;
    if ((mark & -mark) === opposite(bit)) {
      marks[padded] = 0;
      const touching = mark & RING;
      const box = boxLike(touching, firstOwned);
      if (box === undefined) addBox(knowledge, padded, touching, component);
      else box.paddedCells.push(padded);
      firstOwned ??= owner.lastLink;
    } else if (mark !== 0 && mark < FOLLOWED) {
      marks[padded] = mark | FOLLOWED;
      for (let rest = mark; rest; rest &= rest - 1) {
        reach(knowledge, knowledge.neighbour(padded, firstBit(rest)), component);
      }
    }
  }
}

const signatureOf = (touching: Mask): number => touching >> firstBit(touching);

/** Among a clue's boxes from `first` on, the one for a cell that touches these clues. */
function boxLike(touching: Mask, first: Link | undefined): Box | undefined {
  for (let link = first; link !== undefined; link = link.nextOfClue) {
    if (link.box.signature === signatureOf(touching)) return link.box;
  }
  return undefined;
}

/** Links a box of one cell to the clues that it touches. */
function addBox(knowledge: Knowledge, padded: PaddedCell, touching: Mask, component: Clue[]): void {
  const signature = signatureOf(touching);
  const box: Box = { paddedCells: [padded], signature, firstLink: undefined, isPlaced: false };
  let previous: Link | undefined;
  for (let rest = touching; rest; rest &= rest - 1) {
    const clue = reach(knowledge, knowledge.neighbour(padded, firstBit(rest)), component);
    const link: Link = { box, clue, nextOfBox: undefined, nextOfClue: undefined };
    if (previous === undefined) box.firstLink = link;
    else previous.nextOfBox = link;
    if (clue.lastLink === undefined) clue.firstLink = link;
    else clue.lastLink.nextOfClue = link;
    previous = clue.lastLink = link;
    clue.unplaced++;
  }
}
