import { afterMark, cellsOpenedBy, type Move } from '../../../core/move.ts';
import { isOpen, type Position } from '../../../core/position.ts';

export interface Foresight {
  /** With the marks that are on their way, which need no referee to tell. */
  readonly shown: Uint8Array;
  /** The same, with a 0 in each cell that is being opened. */
  readonly expected: Uint8Array;
}

/** What can be told of a board while some moves still wait for their answers. */
export function foresee(
  known: Position,
  waiting: readonly Required<Move>[],
  questionMarks: boolean,
): Foresight {
  const shown = Uint8Array.from(known.tiles);
  const expected = shown.slice();
  const position: Position = { ...known, tiles: shown };
  for (const move of waiting) {
    const { kind, cell } = move;
    if (kind === 'mark' && !isOpen(expected[cell]!))
      shown[cell] = expected[cell] = afterMark(shown[cell]!, questionMarks);
    // A chord on a number that has not come yet is sent all the same, but what it opens is unknown.
    for (const opened of cellsOpenedBy(position, move)) expected[opened] = 0;
  }
  return { shown, expected };
}
