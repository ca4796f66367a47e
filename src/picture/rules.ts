// Stage 8: whether the symbols that were read can be a position at all.

import { area, neighbours, pointOf, type Cell, type Grid } from '../core/grid.ts';
import type { Side } from '../core/shown-position.ts';
import { range } from './pixels.ts';

export function isCovered(symbol: string): boolean {
  return symbol === 'H' || symbol === 'F' || symbol === '*';
}

/**
 * The numbers that cannot be met, as far as single numbers show. Flags are not believed, since
 * players misplace them. Past a `cut` side any cell may be a mine.
 */
export function brokenNumbers(grid: Grid, symbols: string[], cut: readonly Side[]): Cell[] {
  const isMine = symbols.map((symbol) =>
    symbol === '*' ? true : isCovered(symbol) ? undefined : false,
  );
  const broken = new Set<Cell>();
  const waiting = range(area(grid));
  for (const cell of waiting) {
    if (isCovered(symbols[cell]!) || broken.has(cell)) continue;
    const around = neighbours(grid, cell);
    const unknown = around.filter((other) => isMine[other] === undefined);
    const missing = Number(symbols[cell]) - around.filter((other) => isMine[other]).length;
    const room = unknown.length + (around.length < 8 ? unseenAround(grid, cell, cut) : 0);
    if (missing < 0 || missing > room) broken.add(cell);
    else if (missing === 0 || missing === room) {
      for (const other of unknown) {
        isMine[other] = missing > 0;
        waiting.push(...neighbours(grid, other));
      }
    }
  }
  return [...broken];
}

/** The numbers that touch too many flags, and the empty cells that touch anything covered. */
export function oddNumbers(grid: Grid, symbols: string[]): Cell[] {
  return range(area(grid)).filter((cell) => {
    const symbol = symbols[cell]!;
    if (isCovered(symbol)) return false;
    const around = neighbours(grid, cell).map((other) => symbols[other]!);
    return (
      around.filter((other) => (symbol === '0' ? isCovered(other) : other === 'F')).length >
      Number(symbol)
    );
  });
}

function unseenAround(grid: Grid, cell: Cell, cut: readonly Side[]): number {
  const [x, y] = pointOf(grid, cell);
  const columns = [x > 0 || cut.includes('left'), x < grid.width - 1 || cut.includes('right')];
  const rows = [y > 0 || cut.includes('top'), y < grid.height - 1 || cut.includes('bottom')];
  const span = (sides: boolean[]): number => 1 + sides.filter(Boolean).length;
  return span(columns) * span(rows) - 1 - neighbours(grid, cell).length;
}
