import { parseBoardSize, type BoardSize } from '../../src/core/board-size.ts';
import type { Deal } from '../../src/core/deal.ts';
import { cellAt, type Cell } from '../../src/core/grid.ts';
import { bestStart } from '../../src/simulation/start.ts';

export interface Setting {
  readonly size: BoardSize;
  readonly deal: Deal;
  readonly start: Cell;
}

export function settingOf(board: string, deal: Deal): Setting {
  const size = parseBoardSize(board);
  return { size, deal, start: cellAt(size, bestStart(size, deal)) };
}
