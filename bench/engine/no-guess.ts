import { LEVELS, parseBoardSize, type BoardSize } from '../../src/core/board-size.ts';
import { GRADES, type Grade } from '../../src/core/grade.ts';
import { area, neighbours, type Cell } from '../../src/core/grid.ts';
import { adjacentMines, mineCells, type Layout } from '../../src/core/layout.ts';
import { dealNoGuess } from '../../src/generator/no-guess.ts';
import { zoneOf } from '../../src/generator/repair.ts';
import { centreOf } from '../../test/positions.ts';
import { millisecondsOf, percentile, repeat, sum } from './measure.ts';
import { against, percent, printTable } from './report.ts';

function deal(size: BoardSize, start: Cell, seed: number, grade?: Grade) {
  const result = dealNoGuess(size, start, `bench ${seed}`, { grade });
  if (!result.found) throw new Error(`No board was found for seed ${seed}.`);
  return result;
}

const STARTS = {
  centre: centreOf,
  corner: () => 0,
  'every cell': (size: BoardSize, seed: number) => seed % area(size),
};

const TARGETS = [
  { board: '30x16x99', start: 'centre', boards: 1000, share: 0.5, limitMs: 4 },
  { board: '30x16x99', start: 'every cell', boards: 1920, share: 0.99, limitMs: 50 },
  { board: '30x16x99', start: 'corner', boards: 1000, share: 0.99, limitMs: 50 },
  { board: '9x9x35', start: 'every cell', boards: 162, share: 1, limitMs: 1000 },
  { board: '30x16x170', start: 'every cell', boards: 100, share: 1, limitMs: 1000 },
  { board: '30x30x240', start: 'every cell', boards: 100, share: 1, limitMs: 1000 },
  { board: '100x100x2000', start: 'every cell', boards: 50, share: 1, limitMs: 3000 },
] as const;

export function benchNoGuess(): void {
  const rows = TARGETS.map(({ board, start, boards, share, limitMs }) => {
    const size = parseBoardSize(board);
    const times = repeat(boards, (seed) =>
      // A stride that shares no factor with these areas spreads a short run over the board.
      millisecondsOf(() => deal(size, STARTS[start](size, seed * 211), seed)),
    );
    return {
      Board: board,
      Start: start,
      Boards: boards,
      Figure: share === 1 ? 'slowest' : `${share * 100}th percentile`,
      ms: percentile(times, share),
      ...against(percentile(times, share), limitMs),
    };
  });
  printTable('No-guess boards', rows);
}

export function benchGrades(): void {
  const rows = (['Beginner', 'Intermediate', 'Expert'] as const).map((level) => {
    const size = LEVELS[level];
    const grades = repeat(2000, (seed) => deal(size, centreOf(size), seed).grade);
    const shareOf = (grade: Grade): string =>
      percent(grades.filter((dealt) => dealt === grade).length / grades.length);
    return { Level: level, ...Object.fromEntries(GRADES.map((grade) => [grade, shareOf(grade)])) };
  });
  printTable('Grades of 2,000 boards', rows);
}

const BIAS_BOARDS = [
  { board: '30x16x99', boards: 2000 },
  { board: '9x9x35', boards: 1000 },
  { board: '30x16x170', boards: 1000 },
  { board: '30x30x240', boards: 500 },
  { board: '100x100x2000', boards: 200 },
];

/** How often each cell outside the opening holds a mine, with the start in the centre. */
export function benchBias(): void {
  const rows = BIAS_BOARDS.map(({ board, boards }) => {
    const size = parseBoardSize(board);
    const start = centreOf(size);
    const layouts = repeat(boards, (seed) => deal(size, start, seed).layout);
    const opening = [start, ...neighbours(size, start)];
    const cells = repeat(area(size), (cell) => cell).filter((cell) => !opening.includes(cell));
    const shares = repeat(
      area(size),
      (at) => sum(layouts.map(({ isMine }) => isMine[at]!)) / boards,
    );
    const meanOver = (group: Cell[]): number => sum(group.map((at) => shares[at]!)) / group.length;
    const inZone = (zone: number): string =>
      percent(meanOver(cells.filter((cell) => zoneOf(size, cell) === zone)));
    const lanes = [
      ...repeat(size.width, (x) => cells.filter((cell) => cell % size.width === x)),
      ...repeat(size.height, (y) => cells.filter((cell) => Math.floor(cell / size.width) === y)),
    ];
    const even = size.mines / cells.length;
    const spread = Math.sqrt(sum(cells.map((cell) => (shares[cell]! - even) ** 2)) / cells.length);
    return {
      Board: board,
      Even: percent(even),
      Corners: inZone(0),
      Edge: inZone(1),
      'Next ring': inZone(2),
      Middle: inZone(3),
      'Rows and columns': rangeOf(lanes.map(meanOver)),
      'Cell SD (chance)': `${percent(spread)} (${percent(Math.sqrt((even * (1 - even)) / boards))})`,
      'Beside a mine': percent(sum(layouts.map(clumpingOf)) / boards),
    };
  });
  printTable('Mine frequency', rows);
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
