import { LEVELS, parseBoardSize, type BoardSize } from '../../src/core/board-size.ts';
import { GRADES, type Grade } from '../../src/core/grade.ts';
import { area, type Cell } from '../../src/core/grid.ts';
import { dealNoGuess } from '../../src/generator/no-guess.ts';
import { centreOf } from '../../test/positions.ts';
import { millisecondsOf, percentile, repeat } from './measure.ts';
import { against, percent, printTable } from './report.ts';

export function deal(size: BoardSize, start: Cell, seed: number, grade?: Grade) {
  const result = dealNoGuess(size, start, `bench ${seed}`, { grade });
  if (!result.found) throw new Error(`No board was found for seed ${seed}.`);
  return result;
}

export const STARTS = {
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
  { board: '30x16x200', start: 'every cell', boards: 100, share: 0.5, limitMs: 1000 },
  { board: '16x16x150', start: 'every cell', boards: 21, share: 0.5, limitMs: 1000 },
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
