import type { Box, Clue } from './boxes.ts';

/** With more clues than this begun but unfinished, a sweep would exhaust any budget. */
export const MAX_BREADTH = 64;

export interface Order {
  readonly boxes: readonly Box[];
  /** The most clues that are begun but unfinished at any one time. */
  readonly breadth: number;
}

/**
 * Orders the boxes for the sweep, whose cost is exponential in the breadth. It starts at a far end,
 * and always finishes the begun clue that has the fewest boxes left.
 */
export function orderBoxes(clues: readonly Clue[]): Order | undefined {
  const boxes: Box[] = [];
  const begun = new Array<Clue>(clues.length);
  let count = 0;
  let breadth = 0;
  for (let next = clues[clues.length - 1]; next !== undefined;) {
    for (let own = next.firstLink; own !== undefined; own = own.nextOfClue) {
      const { box } = own;
      if (box.isPlaced) continue;
      box.isPlaced = true;
      boxes.push(box);
      for (let link = box.firstLink; link !== undefined; link = link.nextOfBox) {
        const { clue } = link;
        if (!clue.isBegun) begun[count++] = clue;
        clue.isBegun = true;
        clue.unplaced--;
      }
    }
    breadth = Math.max(breadth, count);
    if (breadth > MAX_BREADTH) return undefined;

    // One pass drops the finished clues, and finds the nearest to finished of the rest.
    const listed = count;
    count = 0;
    next = undefined;
    for (let at = 0; at < listed; at++) {
      const clue = begun[at]!;
      if (clue.unplaced === 0) continue;
      begun[count++] = clue;
      if (next === undefined || clue.unplaced < next.unplaced) next = clue;
    }
  }
  return { boxes, breadth };
}
