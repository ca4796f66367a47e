// Sweeps a component box by box. A state says how many mines each unfinished clue still needs.
// Arrangements that reach the same state have the same future, so they are followed only once.

import { boxedComponents, type Box, type Clue } from './boxes.ts';
import type { Budget } from './budget.ts';
import type { Component } from './components.ts';
import { Contradiction, type Knowledge, type PaddedCell } from './knowledge.ts';
import { Layer } from './layer.ts';
import { firstBit } from './mask.ts';
import { wholeNumbers, withRoom, type Numbers } from './numbers.ts';
import { MAX_BREADTH, orderBoxes } from './order.ts';

/**
 * Every arrangement of a component's mines, as a path from the first state to the last. States are
 * numbered layer by layer, and layer `i` holds those just before box `i`.
 */
export interface Sweep {
  readonly clues: Component;
  /** Only the cells of each box, so that a vast board's links can be freed as it is swept. */
  readonly boxes: readonly (readonly PaddedCell[])[];
  /** How many cells they have. */
  readonly cells: number;
  /** The first state of each layer. The last layer has only the final state. */
  readonly firstState: readonly number[];
  /** The first edge of each state. The final state's is the end of the edges. */
  readonly firstEdge: Numbers;
  readonly edges: Numbers;
}

/** A number of mines for a box and the state that it leads to, packed into one integer. */
type Edge = number;

const edgeTo = (target: number, mines: number): Edge => (target << 4) | mines;
export const minesOn = (edge: Edge): number => edge & 15;
export const targetOf = (edge: Edge): number => edge >> 4;

// A state's key has a slot of four bits for each unfinished clue, and so eight slots a word.
const wordOf = (slot: number): number => slot >> 3;
const shiftOf = (slot: number): number => (slot & 7) * 4;
const MAX_WORDS = MAX_BREADTH / 8;
/** A begun clue has room for seven more mines at most, so only a slot that is overdrawn has these. */
const OVERDRAWN = 0x8888_8888 | 0;
/** In words. A sweep this wide would soon run out of any budget, and of memory before that. */
const WIDEST_LAYER = 500_000;
/** Only a web has more clues in one component, and boxing them all would be for nothing. */
export const MOST_CLUES = 30_000;
/** Lists start with room for this many states a box, which is enough for most sweeps. */
const USUAL_STATES = 3;

// Most sweeps take less time than allocating these would, so all of them share one set.
const layers = [new Layer(), new Layer()] as const;
/** The needs of the clues that the current box begins. */
const newNeeds = new Int32Array(MAX_WORDS);
/** What one mine in the current box takes off a key. */
const oneMine = new Int32Array(MAX_WORDS);
/** How many cells each clue has after the current box. */
const rooms = new Int32Array(MAX_WORDS);
/** The slots that no clue has, as a bit in the place of each. */
const freeSlots = new Int32Array(MAX_WORDS);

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
  return sweepBoxed(boxedComponents(knowledge, component)[0]!, budget);
}

/** Like `sweep`. It uses the clues up. */
export function sweepBoxed(clues: readonly Clue[], budget: Budget): Sweep | undefined {
  const order = orderBoxes(clues);
  if (!order) return undefined;
  const { length } = order.boxes;
  const words = wordOf(order.breadth - 1) + 1;
  for (let word = 0; word < words; word++) {
    rooms[word] = 0;
    freeSlots[word] = 0x1111_1111;
  }

  const boxes = new Array<PaddedCell[]>(length);
  const firstState = new Array<number>(length + 1);
  let firstEdge = wholeNumbers(USUAL_STATES * length);
  let edges = wholeNumbers(USUAL_STATES * length);
  firstState[0] = firstEdge[0] = 0;
  let allCells = 0;
  layers[0].start(words);
  for (let index = 0, first = 0, end = 0; index < length; index++) {
    const box = order.boxes[index]!;
    const cells = box.paddedCells.length;
    const before = layers[index & 1]!;
    const after = layers[~index & 1]!;
    const states = before.size;
    if (!budget.spend(states * words)) return undefined;
    enter(box, words);
    after.clear(words, states);
    const firstTarget = first + states;
    firstEdge = withRoom(firstEdge, firstTarget + 1, Int32Array);
    edges = withRoom(edges, end + states * (cells + 1), Int32Array);
    end =
      words === 1
        ? branchNarrow(cells, before, after, first, firstEdge, edges)
        : branchWide(cells, before, after, first, firstEdge, edges);
    if (after.size * words > WIDEST_LAYER) return undefined;
    if (after.size === 0) throw new Contradiction(box.firstLink!.clue.padded);
    boxes[index] = box.paddedCells;
    allCells += cells;
    firstState[index + 1] = first = firstTarget;
  }
  return {
    clues: clues.map(({ padded }) => padded),
    boxes,
    cells: allCells,
    firstState,
    firstEdge,
    edges,
  };
}

/** Gives slots to the clues that a box begins, and takes back those of the clues it finishes. */
function enter(box: Box, words: number): void {
  const cells = box.paddedCells.length;
  for (let word = 0; word < words; word++) newNeeds[word] = oneMine[word] = 0;
  for (let link = box.firstLink; link !== undefined; link = link.nextOfBox) {
    const { clue } = link;
    if (clue.slot < 0) begin(clue);
    oneMine[wordOf(clue.slot)]! |= 1 << shiftOf(clue.slot);
  }
  for (let word = 0; word < words; word++) {
    const left = (rooms[word]! - Math.imul(cells, oneMine[word]!)) | 0;
    rooms[word] = left;
    freeSlots[word] = ~(left | (left >> 1) | (left >> 2)) & 0x1111_1111;
  }
}

function begin(clue: Clue): void {
  let word = 0;
  while (freeSlots[word] === 0) word++;
  const shift = firstBit(freeSlots[word]!);
  freeSlots[word]! ^= 1 << shift;
  clue.slot = 8 * word + (shift >> 2);
  // A need below zero becomes one that is too great.
  newNeeds[word]! |= (clue.need & 15) << shift;
  rooms[word]! |= clue.room << shift;
}

/** Whether no clue in a word of a key has too many mines, or too little room for the rest. */
const isSatisfiable = (needs: number, room: number): boolean =>
  ((needs | (room - needs)) & OVERDRAWN) === 0;

/**
 * Gives each state of a layer an edge for each number of mines in the box that leaves all its clues
 * satisfiable, and returns the end of the edges.
 *
 * @param first The number of the layer's first state.
 */
function branchWide(
  cells: number,
  before: Layer,
  after: Layer,
  first: number,
  firstEdge: Numbers,
  edges: Numbers,
): number {
  const { size, words } = before;
  let end = firstEdge[first]!;
  for (let state = 0; state < size && after.size * words <= WIDEST_LAYER; state++) {
    for (let mines = 0; mines <= cells; mines++) {
      let word = 0;
      for (; word < words; word++) {
        const taken = Math.imul(mines, oneMine[word]!);
        const needs = (before.word(state, word) + newNeeds[word]! - taken) | 0;
        if (!isSatisfiable(needs, rooms[word]!)) break;
        after.draft(word, needs);
      }
      if (word === words) edges[end++] = edgeTo(first + size + after.commit(), mines);
    }
    firstEdge[first + state + 1] = end;
  }
  return end;
}

/** The same for keys of one word, as nearly all are. */
function branchNarrow(
  cells: number,
  before: Layer,
  after: Layer,
  first: number,
  firstEdge: Numbers,
  edges: Numbers,
): number {
  const { size } = before;
  const begun = newNeeds[0]!;
  const mine = oneMine[0]!;
  const room = rooms[0]!;
  const finished = mine & freeSlots[0]!;
  let end = firstEdge[first]!;
  for (let state = 0; state < size; state++) {
    const wanted = (before.word(state, 0) + begun) | 0;
    // Most boxes finish a clue, and must then hold just what it needs.
    const least = finished ? (wanted >> firstBit(finished)) & 15 : 0;
    const most = finished ? Math.min(least, cells) : cells;
    for (let mines = least; mines <= most; mines++) {
      const needs = (wanted - Math.imul(mines, mine)) | 0;
      if (isSatisfiable(needs, room)) edges[end++] = edgeTo(first + size + after.add(needs), mines);
    }
    firstEdge[first + state + 1] = end;
  }
  return end;
}
