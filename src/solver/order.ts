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
  const begun: Clue[] = [];
  let breadth = 0;
  for (let next = clues.at(-1); next; next = nearestToFinished(begun)) {
    for (const box of next.boxes) {
      if (box.isPlaced) continue;
      box.isPlaced = true;
      boxes.push(box);
      for (const clue of box.clues) {
        if (clue.unplaced-- === clue.boxes.length) begun.push(clue);
      }
    }
    breadth = Math.max(breadth, begun.length);
    if (breadth > MAX_BREADTH) return undefined;
  }
  return { boxes, breadth };
}

/** Also drops the finished clues from the list. */
function nearestToFinished(begun: Clue[]): Clue | undefined {
  let best: Clue | undefined;
  let kept = 0;
  for (const clue of begun) {
    if (clue.unplaced === 0) continue;
    begun[kept++] = clue;
    if (!best || clue.unplaced < best.unplaced) best = clue;
  }
  while (begun.length > kept) begun.pop();
  return best;
}
