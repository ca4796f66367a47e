// The deductions that take one number, or two.

import { Contradiction, type Knowledge, type PaddedCell } from './knowledge.ts';
import { countOf, moved, type Mask } from './mask.ts';
import type { Worklist } from './worklist.ts';

/** What a clue says by itself of all its unknown neighbours, if anything. */
export function verdictOf(knowledge: Knowledge, clue: PaddedCell): 'safe' | 'mines' | undefined {
  const need = knowledge.need[clue]!;
  const room = countOf(knowledge.unknownAround[clue]!);
  if (need < 0 || need > room) throw new Contradiction(clue);
  if (need === 0) return 'safe';
  return need === room ? 'mines' : undefined;
}

/** Settles all that single clues prove. Changed clues that prove nothing go to `undecided`. */
export function settleSingles(knowledge: Knowledge, undecided?: Worklist): void {
  const { changed, unknownAround } = knowledge;
  while (!changed.isEmpty) {
    const clue = changed.take();
    const verdict = verdictOf(knowledge, clue);
    if (verdict) knowledge.settleAround(clue, unknownAround[clue]!, verdict === 'mines');
    else undecided?.add(clue);
  }
}

/**
 * Two overlapping clues, of which `greater` needs so many more mines than `lesser` that its own
 * cells are all mines. The shared cells then satisfy `lesser`, whose own cells are safe.
 */
export interface Pair {
  readonly greater: PaddedCell;
  readonly lesser: PaddedCell;
  /** Around `greater`. */
  readonly mines: Mask;
  /** Around `lesser`. */
  readonly safe: Mask;
}

/** The pairs with `clue` in them that settle a cell. */
export function pairsWith(knowledge: Knowledge, clue: PaddedCell): Pair[] {
  const { need, unknownAround, stride } = knowledge;
  const cells = unknownAround[clue]!;
  const pairs: Pair[] = [];
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const other = clue + down * stride + across;
      const otherCells = unknownAround[other]!;
      if (!otherCells) continue;
      const own = cells & ~moved(otherCells, across, down);
      if (own === cells) continue;
      const otherOwn = otherCells & ~moved(cells, -across, -down);
      if (!own && !otherOwn) continue;
      const excess = need[clue]! - need[other]!;
      if (excess === countOf(own)) {
        pairs.push({ greater: clue, lesser: other, mines: own, safe: otherOwn });
      } else if (-excess === countOf(otherOwn)) {
        pairs.push({ greater: other, lesser: clue, mines: otherOwn, safe: own });
      }
    }
  }
  return pairs;
}
