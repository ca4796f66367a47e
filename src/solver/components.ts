import { Status, type Knowledge, type Spot } from './knowledge.ts';
import { firstBit, opposite, RING } from './mask.ts';

/** Clues linked by shared cells, listed outward from the first. */
export type Component = readonly Spot[];

/**
 * Splits some clues into groups that affect each other only through the mine count.
 * Every clue must have an unknown neighbour.
 */
export function componentsOf(knowledge: Knowledge, clues: readonly Spot[]): Component[] {
  const { marks } = knowledge;
  for (const clue of clues) {
    marks[clue] = 1;
    markCells(knowledge, clue);
  }
  const components: Component[] = [];
  for (const clue of clues) {
    if (marks[clue]) components.push(takeComponent(knowledge, clue));
  }
  return components;
}

/** Makes the mark of each of a clue's unknown cells a mask that has the clue in it. */
export function markCells(knowledge: Knowledge, clue: Spot): void {
  for (let rest = knowledge.unknownAround[clue]!; rest; rest &= rest - 1) {
    const bit = firstBit(rest);
    knowledge.marks[knowledge.neighbour(clue, bit)]! |= opposite(bit);
  }
}

/** Follows the marks outward from a clue, and clears them on the way. */
function takeComponent(knowledge: Knowledge, first: Spot): Component {
  const { marks, unknownAround } = knowledge;
  const component = [first];
  marks[first] = 0;
  for (const clue of component) {
    for (let cells = unknownAround[clue]!; cells; cells &= cells - 1) {
      const cell = knowledge.neighbour(clue, firstBit(cells));
      for (let touching = marks[cell]!; touching; touching &= touching - 1) {
        const next = knowledge.neighbour(cell, firstBit(touching));
        if (marks[next]) component.push(next);
        marks[next] = 0;
      }
      marks[cell] = 0;
    }
  }
  return component;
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
