// How often each cell of a no-guess board holds a mine.

import { parseBoardSize } from '../../src/core/board-size.ts';
import { area, neighbours, pointOf, type Cell } from '../../src/core/grid.ts';
import { adjacentMines, mineCells, type Layout } from '../../src/core/layout.ts';
import { zoneOf } from '../../src/generator/repair.ts';
import { mean, repeat, sum } from './measure.ts';
import { deal, STARTS } from './no-guess.ts';
import { percent, printTable } from './report.ts';

/** Expert is never repaired, so it shows what solvability alone does. */
const CASES = [
  { board: '30x16x99', start: 'centre', boards: 2000 },
  { board: '9x9x35', start: 'centre', boards: 1000 },
  { board: '9x9x35', start: 'corner', boards: 1000 },
  { board: '30x16x170', start: 'centre', boards: 1000 },
  { board: '30x16x170', start: 'corner', boards: 1000 },
  { board: '30x30x240', start: 'centre', boards: 1000 },
  { board: '100x100x2000', start: 'centre', boards: 200 },
] as const;

type Sample = ReturnType<typeof sample>;

export function benchBias(): void {
  const samples = CASES.map(sample);
  printTable('Mine frequency by zone', samples.map(byZone));
  printTable('Mine frequency by line and cell', samples.map(byLineAndCell));
}

function sample({ board, start, boards }: (typeof CASES)[number]) {
  const size = parseBoardSize(board);
  const first = STARTS[start](size);
  const layouts = repeat(boards, (seed) => deal(size, first, seed).layout);
  const opening = [first, ...neighbours(size, first)];
  const cells = repeat(area(size), (cell) => cell).filter((cell) => !opening.includes(cell));
  const shares = repeat(area(size), (cell) => mean(layouts.map(({ isMine }) => isMine[cell]!)));
  return {
    label: { Board: board, Start: start },
    size,
    layouts,
    /** The share that every cell would have with no bias. */
    even: size.mines / cells.length,
    /** The shares of those cells outside the opening that pass a test. */
    sharesWhere: (test: (cell: Cell) => boolean) => cells.filter(test).map((at) => shares[at]!),
  };
}

function byZone({ label, size, layouts, even, sharesWhere }: Sample): Record<string, string> {
  const inZone = (zone: number): string =>
    percent(mean(sharesWhere((cell) => zoneOf(size, cell) === zone)));
  return {
    ...label,
    Even: percent(even),
    Corners: inZone(0),
    Edge: inZone(1),
    'Next ring': inZone(2),
    Middle: inZone(3),
    'Beside a mine': percent(mean(layouts.map(clumpingOf))),
  };
}

function byLineAndCell({
  label,
  size,
  layouts,
  even,
  sharesWhere,
}: Sample): Record<string, string> {
  const lines = [size.width, size.height].flatMap((count, axis) =>
    repeat(count, (line) => mean(sharesWhere((cell) => pointOf(size, cell)[axis] === line))),
  );
  const shares = sharesWhere(() => true);
  return {
    ...label,
    Boards: String(layouts.length),
    'Rows and columns': rangeOf(lines),
    Cells: rangeOf(shares),
    'Cell SD': percent(Math.sqrt(mean(shares.map((share) => (share - even) ** 2)))),
    'SD by chance': percent(Math.sqrt((even * (1 - even)) / layouts.length)),
  };
}

function rangeOf(shares: readonly number[]): string {
  return `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`;
}

/** The share of mines among the neighbours of mines. */
function clumpingOf(layout: Layout): number {
  const counts = adjacentMines(layout);
  const mines = mineCells(layout);
  const touched = sum(mines.map((cell) => neighbours(layout, cell).length));
  return sum(mines.map((cell) => counts[cell]!)) / touched;
}
