import { parseBoardSize } from '../../src/core/board-size.ts';
import { area, neighbours } from '../../src/core/grid.ts';
import { isOpen, tileAt, type Position } from '../../src/core/position.ts';
import { findOdds } from '../../src/solver/odds.ts';
import { scattered } from '../../test/positions.ts';
import { bytesOf, mean, medianTimes, repeat } from './measure.ts';
import { against, printTable } from './report.ts';

/** Expert's density, at 1, 10 and 100 times its area. The samples of each add up to the same area. */
const BOARDS = [
  { board: '30x16x99', samples: 400 },
  { board: '96x50x990', samples: 40 },
  { board: '300x160x9900', samples: 4 },
];
const LARGEST = { board: '1000x1000x206250', samples: 1 };
const TRIES_PER_CELL = 0.1;
/** Growth counts as linear while the cost of a frontier cell stays within this factor of Expert's. */
const SLACK = 2;

export function benchScaling(): void {
  const results = measure(BOARDS, 21);
  const expert = results[0]!;
  const rows = [...results, ...measure([LARGEST], 5)].map(({ board, frontier, ms, bytes }) => {
    const growth = Math.max(ms / expert.ms, bytes / expert.bytes) / (frontier / expert.frontier);
    return {
      Board: board,
      'Frontier cells': Math.round(frontier),
      ms,
      'MB allocated': bytes / 1e6,
      'µs a cell': (ms * 1000) / frontier,
      'Bytes a cell': Math.round(bytes / frontier),
      Growth: growth,
      ...(board === LARGEST.board ? { Limit: 'none', Result: '' } : against(growth, SLACK)),
    };
  });
  printTable('Growth with the frontier', rows);
}

/** Times each board's samples as one job, so that small boards pay for their garbage too. */
function measure(boards: typeof BOARDS, rounds: number) {
  const batches = boards.map(({ board, samples }) => positionsOn(board, samples));
  const jobs = batches.map((positions) => () => positions.forEach(solveExactly));
  const times = medianTimes(jobs, rounds);
  return boards.map(({ board, samples }, index) => ({
    board,
    frontier: mean(batches[index]!.map(frontierOf)),
    ms: times[index]! / samples,
    bytes: mean(batches[index]!.slice(0, 20).map((at) => bytesOf(() => solveExactly(at)))),
  }));
}

function positionsOn(board: string, samples: number): Position[] {
  const size = parseBoardSize(board);
  const tries = area(size) * TRIES_PER_CELL;
  return repeat(samples, (seed) => scattered(size, tries, `scaling ${seed}`).position);
}

function solveExactly(position: Position): void {
  if (!findOdds(position).exact) throw new Error('A position was not solved exactly.');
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
