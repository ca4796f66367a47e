// The layouts that puzzles are looked for in. A theme that chance seldom brings has its shape
// planted, in any orientation and at any place, and the rest of the board is drawn around it.

import { dealLayout } from '../core/deal.ts';
import { area, cellAt, type Cell, type Grid } from '../core/grid.ts';
import { adjacentMines, layoutFromCells } from '../core/layout.ts';
import type { Random } from '../core/random.ts';
import type { Stage } from './rehearsal.ts';
import type { ThemeId } from './themes.ts';

/**
 * `.` is open, `#` covered and safe, `*` a mine, and `?` left to chance. One of the two cells
 * marked `a` is a mine, and so is one of the two marked `b`.
 */
type Shape = readonly string[];

const SHAPES: Partial<Record<ThemeId, readonly Shape[]>> = {
  '1-3-1-corner': [['*aa#', 'b...', 'b...', '#..?']],
  '2-2-2-corner': [['#aa*', 'b...', 'b...', '*..?']],
  split: [
    ['.aa#', 'b...', 'b...', '#..?'],
    ['#a#b#', '?...?', '#a#b#'],
  ],
  '1-2': [['#aa*', '....', '....']],
};

/** Of a hundred cells, how many are mines. */
const LEAST_DENSITY = 15;
const MOST_DENSITY = 23;

export function drawStage(grid: Grid, theme: ThemeId, random: Random): Stage {
  const density = LEAST_DENSITY + random(MOST_DENSITY - LEAST_DENSITY + 1);
  const shapes = SHAPES[theme];
  if (!shapes) {
    const size = { ...grid, mines: Math.round((area(grid) * density) / 100) };
    const start = random(area(grid));
    return { layout: dealLayout(size, 'opening', start, random), start: [start] };
  }
  const planted = plant(grid, shapes[random(shapes.length)]!, random);
  const cells = Array.from({ length: area(grid) }, (_, cell) => cell);
  const isMine = (cell: Cell): boolean =>
    planted.has(cell) ? planted.get(cell) === '*' : random(100) < density;
  const layout = layoutFromCells(grid, cells.filter(isMine));
  const numbers = adjacentMines(layout);
  // An opening elsewhere keeps the shape from standing alone on a covered board.
  const blanks = cells.filter(
    (cell) => !planted.has(cell) && !layout.isMine[cell] && numbers[cell] === 0,
  );
  const opening = blanks.length > 0 ? [blanks[random(blanks.length)]!] : [];
  return { layout, start: [...cells.filter((cell) => planted.get(cell) === '.'), ...opening] };
}

/** The shape's symbols by cell. */
function plant(grid: Grid, shape: Shape, random: Random): Map<Cell, string> {
  const lots = { a: random(2), b: random(2) };
  const draw = (symbol: string): string =>
    symbol === 'a' || symbol === 'b' ? (lots[symbol]-- === 0 ? '*' : '#') : symbol;
  let rows = shape.map((row) => Array.from(row, draw));
  if (random(2)) rows = rows[0]!.map((_, x) => rows.map((row) => row[x]!));
  if (random(2)) rows = rows.toReversed();
  if (random(2)) rows = rows.map((row) => row.toReversed());
  const offset = (room: number): number => random(room + 1);
  const [left, top] = [offset(grid.width - rows[0]!.length), offset(grid.height - rows.length)];
  const planted = new Map<Cell, string>();
  rows.forEach((row, y) => {
    row.forEach((symbol, x) => {
      if (symbol !== '?') planted.set(cellAt(grid, [left + x, top + y]), symbol);
    });
  });
  return planted;
}
