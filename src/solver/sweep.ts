// Sweeps a component box by box. A state says how many mines each unfinished clue has so far.
// Arrangements that reach the same state have the same future, so they are followed only once.

import { cluesWithBoxes, type Box } from './boxes.ts';
import type { Budget } from './budget.ts';
import type { Component } from './components.ts';
import { Contradiction, type Knowledge, type PaddedCell } from './knowledge.ts';
import { Layer } from './layer.ts';
import { withRoom, type Numbers } from './numbers.ts';
import { MAX_BREADTH, orderBoxes } from './order.ts';

/**
 * Every arrangement of a component's mines, as a path from the first state to the last. States are
 * numbered layer by layer, and layer `i` holds those just before box `i`.
 */
export interface Sweep {
  /** Only the cells of each box, so that a vast board's clues can be freed as it is swept. */
  readonly boxes: readonly (readonly PaddedCell[])[];
  /** The first state of each layer. The last layer has only the final state. */
  readonly firstState: readonly number[];
  /** The first edge of each state. The final state's is the end of the edges. */
  readonly firstEdge: Numbers;
  readonly edges: Numbers;
}

/** A number of mines for a box and the state that it leads to, packed into one integer. */
type Edge = number;

export const minesOn = (edge: Edge): number => edge & 15;
export const targetOf = (edge: Edge): number => edge >> 4;

// A state's key has a slot of four bits for each unfinished clue, and so eight slots a word.
const wordOf = (slot: number): number => slot >> 3;
const shiftOf = (slot: number): number => (slot & 7) * 4;
const MAX_WORDS = MAX_BREADTH / 8;
/** In words. A sweep this wide would soon run out of any budget, and of memory before that. */
const WIDEST_LAYER = 500_000;
/** Only a web has more clues in one component, and boxing them all would be for nothing. */
const MOST_CLUES = 30_000;

// Most sweeps take less time than allocating these would, so all of them share one set.
const layers = [new Layer(), new Layer()] as const;
/** What one mine in the current box adds to a key. */
const increment = new Int32Array(MAX_WORDS);
/** The slots of the clues that the current box finishes. */
const finished = new Int32Array(MAX_WORDS);

/**
 * Returns nothing if the budget runs out.
 *
 * @throws Contradiction if no arrangement satisfies the clues.
 */
export function sweep(
  knowledge: Knowledge,
  component: Component,
  budget: Budget,
): Sweep | undefined {
  if (component.length > MOST_CLUES) return undefined;
  const order = orderBoxes(cluesWithBoxes(knowledge, component));
  if (!order) return undefined;
  const words = wordOf(order.breadth - 1) + 1;
  const freeSlots: number[] = [];
  for (let slot = order.breadth - 1; slot >= 0; slot--) freeSlots.push(slot);

  const firstState = [0];
  let firstEdge: Numbers = [0];
  let edges: Numbers = [];
  layers[0].start(words);
  for (let index = 0; index < order.boxes.length; index++) {
    const box = order.boxes[index]!;
    const before = layers[index & 1]!;
    const after = layers[~index & 1]!;
    if (!budget.spend(before.size * words)) return undefined;
    enter(box, words, freeSlots);
    after.clear(words, before.size);
    const first = firstState[index]!;
    const firstTarget = first + before.size;
    const mostEdges = firstEdge[first]! + before.size * (box.paddedCells.length + 1);
    firstState.push(firstTarget);
    firstEdge = withRoom(firstEdge, firstTarget + 1, Int32Array);
    edges = withRoom(edges, mostEdges, Int32Array);
    for (let state = 0, end = firstEdge[first]!; state < before.size; state++) {
      end = branch(box, before, state, after, firstTarget, edges, end);
      firstEdge[first + state + 1] = end;
      if (after.size * words > WIDEST_LAYER) return undefined;
    }
    if (after.size === 0) throw new Contradiction(box.clues[0]!.padded);
  }
  return { boxes: order.boxes.map((box) => box.paddedCells), firstState, firstEdge, edges };
}

/** Gives slots to the clues that a box begins, and takes back those of the clues it finishes. */
function enter(box: Box, words: number, freeSlots: number[]): void {
  for (let word = 0; word < words; word++) increment[word] = finished[word] = 0;
  for (const clue of box.clues) {
    if (clue.slot < 0) clue.slot = freeSlots.pop()!;
    increment[wordOf(clue.slot)]! |= 1 << shiftOf(clue.slot);
  }
  for (const clue of box.clues) {
    clue.room -= box.paddedCells.length;
    if (clue.room > 0) continue;
    finished[wordOf(clue.slot)]! |= 15 << shiftOf(clue.slot);
    freeSlots.push(clue.slot);
  }
}

/**
 * Adds an edge at `end` for each number of mines in the box that leaves all its clues satisfiable,
 * and returns the new end.
 */
function branch(
  box: Box,
  before: Layer,
  state: number,
  after: Layer,
  firstTarget: number,
  edges: Numbers,
  end: number,
): number {
  let least = 0;
  let most = box.paddedCells.length;
  for (const { need, room, slot } of box.clues) {
    const missing = need - ((before.word(state, wordOf(slot)) >> shiftOf(slot)) & 15);
    least = Math.max(least, missing - room);
    most = Math.min(most, missing);
  }
  for (let mines = least; mines <= most; mines++) {
    for (let word = 0; word < before.words; word++) {
      after.draft(word, (before.word(state, word) + mines * increment[word]!) & ~finished[word]!);
    }
    edges[end++] = ((firstTarget + after.commit()) << 4) | mines;
  }
  return end;
}
