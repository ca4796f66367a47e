import { cellAt } from '../../src/core/grid.ts';
import { packChallenge } from '../../src/formats/challenge.ts';
import { recordOfLayout } from '../../src/referee/referee.ts';
import { layoutOf } from '../../test/boards.ts';

export const ROWS = ['.....', '.....', '.*.*.', '.....', '*...*'];
export const WINNING_CELLS = [
  [0, 0],
  [2, 2],
  [0, 2],
  [4, 2],
  [2, 4],
  [0, 3],
  [4, 3],
];

/** A win on that board, with a move each `moveMs`. */
export function challengeLink({ name = 'Ann', caveats = [], moveMs = 10_000 } = {}) {
  const layout = layoutOf(...ROWS);
  const log = WINNING_CELLS.map((point, index) => ({
    kind: 'open',
    cell: cellAt(layout, point),
    timeMs: index * moveMs,
  }));
  const record = { ...recordOfLayout(layout), log };
  return `#/challenge/${packChallenge({ name, caveats, record })}`;
}
