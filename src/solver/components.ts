import { countGlances } from './budget.ts';
import { Status, type Knowledge, type PaddedCell } from './knowledge.ts';
import { firstBit, opposite } from './mask.ts';

/** Clues linked by shared cells, listed outward from the first. */
export type Component = readonly PaddedCell[];

/** For grouping a clue, and boxing and ordering its cells, which even a hopeless sweep needs. */
export const GLANCES_PER_CLUE = 256;

/**
 * Splits some clues into groups that affect each other only through the mine count.
 * Every clue must have an unknown neighbour.
 */
export function componentsOf(knowledge: Knowledge, clues: readonly PaddedCell[]): Component[] {
  const { marks } = knowledge;
  countGlances(GLANCES_PER_CLUE * clues.length);
  for (let index = 0; index < clues.length; index++) {
    marks[clues[index]!] = 1;
    markCells(knowledge, clues[index]!);
  }
  const components: Component[] = [];
  for (let index = 0; index < clues.length; index++) {
    if (marks[clues[index]!]) components.push(takeComponent(knowledge, clues[index]!));
  }
  return components;
}

/** Makes the mark of each of a clue's unknown cells a mask that has the clue in it. */
export function markCells(knowledge: Knowledge, clue: PaddedCell): void {
  const { marks } = knowledge;
  for (let rest = knowledge.unknownAround[clue]!; rest; rest &= rest - 1) {
    const bit = firstBit(rest);
    marks[knowledge.neighbour(clue, bit)]! |= opposite(bit);
  }
}

/** Follows the marks outward from a clue, and clears them on the way. */
function takeComponent(knowledge: Knowledge, first: PaddedCell): Component {
  const { marks, unknownAround } = knowledge;
  const component = [first];
  marks[first] = 0;
  for (let index = 0; index < component.length; index++) {
    const clue = component[index]!;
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
export function cluesLinkedTo(knowledge: Knowledge, seeds: readonly PaddedCell[]): PaddedCell[] {
  const { marks, status, unknownAround } = knowledge;
  const reached: PaddedCell[] = [];
  for (const seed of seeds) {
    if (!marks[seed]) reached.push(seed);
    marks[seed] = 1;
  }
  const clues: PaddedCell[] = [];
  for (let index = 0; index < reached.length; index++) {
    const padded = reached[index]!;
    const cells = unknownAround[padded]!;
    if (cells) clues.push(padded);
    const links = status[padded] === Status.unknown ? knowledge.cluesAround(padded) : cells;
    for (let rest = links; rest; rest &= rest - 1) {
      const next = knowledge.neighbour(padded, firstBit(rest));
      if (!marks[next]) reached.push(next);
      marks[next] = 1;
    }
  }
  for (let index = 0; index < reached.length; index++) marks[reached[index]!] = 0;
  return clues;
}
