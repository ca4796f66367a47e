import { parseBoardSize } from '../../src/core/board-size.ts';
import { area, neighbours } from '../../src/core/grid.ts';
import { isOpen, tileAt, type Position } from '../../src/core/position.ts';
import { findOdds } from '../../src/solver/odds.ts';
import { scattered } from '../../test/positions.ts';
import { bytesOf, medianTimes, repeat, sum } from './measure.ts';
import { against, printTable } from './report.ts';

/** Expert's density, at 1, 10, 100 and 2,083 times its area. */
const BOARDS = [
  { board: '30x16x99', samples: 200 },
  { board: '96x50x990', samples: 40 },
  { board: '300x160x9900', samples: 10 },
  { board: '1000x1000x206250', samples: 1 },
];
const TRIES_PER_CELL = 0.1;
/** Growth counts as linear while the cost of a frontier cell stays within this factor of Expert's. */
const SLACK = 2;

export function benchScaling(): void {
  const results = BOARDS.map(({ board, samples }) => {
    const size = parseBoardSize(board);
    const tries = area(size) * TRIES_PER_CELL;
    const positions = repeat(samples, (seed) => scattered(size, tries, `scaling ${seed}`).position);
    if (!positions.every((position) => findOdds(position).exact)) {
      throw new Error(`${board} was not solved exactly.`);
    }
    const jobs = positions.map((position) => () => findOdds(position));
    return {
      board,
      frontier: sum(positions.map(frontierOf)) / samples,
      ms: sum(medianTimes(jobs, 5)) / samples,
      bytes: sum(jobs.slice(0, 40).map(bytesOf)) / Math.min(samples, 40),
    };
  });
  const expert = results[0]!;
  const rows = results.map(({ board, frontier, ms, bytes }) => {
    const growth = Math.max(ms / expert.ms, bytes / expert.bytes) / (frontier / expert.frontier);
    return {
      Board: board,
      'Frontier cells': Math.round(frontier),
      ms,
      'MB allocated': bytes / 1e6,
      'µs a cell': (ms * 1000) / frontier,
      'Bytes a cell': Math.round(bytes / frontier),
      Growth: growth,
      ...against(growth, SLACK),
    };
  });
  printTable('Growth with the frontier', rows);
}

/** How many covered cells touch a number. */
function frontierOf(position: Position): number {
  const isNumber = (cell: number): boolean => isOpen(tileAt(position, cell));
  let cells = 0;
  for (let cell = 0; cell < area(position); cell++) {
    if (!isNumber(cell) && neighbours(position, cell).some(isNumber)) cells++;
  }
  return cells;
}
