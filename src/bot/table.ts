import type { Knowledge, PaddedCell } from '../solver/knowledge.ts';
import { RING } from '../solver/mask.ts';
import { listLayouts } from './layouts.ts';
import type { Region } from './regions.ts';

/** What a cell shows in a layout that mines it. Otherwise it shows a number from 0 to 8. */
export const MINE = 9;

/** What one cell shows in each layout. */
export type Column = Uint8Array;

/** A column for each cell of a region. Numbers leave out the proved mines, which never vary. */
export function columnsOf(
  knowledge: Knowledge,
  { paddedCells, parts, interior, mines }: Region,
): Column[] {
  const layouts = listLayouts(parts, interior, mines);
  const { length } = layouts;
  const table = new Uint8Array(paddedCells.length * length);
  // A cell's mark is its index, from 1.
  const { marks } = knowledge;
  paddedCells.forEach((padded, index) => (marks[padded] = index + 1));
  const startOf = (padded: PaddedCell): number => (marks[padded]! - 1) * length;
  const startsAround = paddedCells.map((padded) =>
    knowledge
      .paddedIn(padded, RING)
      .filter((near) => marks[near])
      .map(startOf),
  );
  layouts.forEach((mined, layout) => {
    for (const mine of mined) {
      for (const start of startsAround[marks[mine]! - 1]!) table[start + layout]!++;
    }
    for (const mine of mined) table[startOf(mine) + layout] = MINE;
  });
  for (const padded of paddedCells) marks[padded] = 0;
  return paddedCells.map((_, index) => table.subarray(index * length, (index + 1) * length));
}
