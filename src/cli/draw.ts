import type { Grid, Point } from '../core/grid.ts';

/**
 * Lays out a text for each cell, under column numbers and beside row numbers that count from 1.
 *
 * @param corner Where the cells start, if they are only a part of the board.
 */
export function drawGrid(
  { width, height }: Grid,
  cells: readonly string[],
  [left, top]: Point = [0, 0],
): string {
  const cellWidth = cells.reduce(
    (most, text) => Math.max(most, text.length),
    `${left + width}`.length,
  );
  const line = (label: string, texts: readonly string[]): string =>
    `${label.padStart(`${top + height}`.length)} |${texts.map((text) => text.padStart(cellWidth + 1)).join('')}`;
  const heading = line(
    '',
    Array.from({ length: width }, (_, x) => `${left + x + 1}`),
  );
  const rule = heading.replace(/./g, (symbol) => (symbol === '|' ? '+' : '-'));
  const rows = Array.from({ length: height }, (_, y) =>
    line(`${top + y + 1}`, cells.slice(y * width, (y + 1) * width)),
  );
  return [heading, rule, ...rows].join('\n');
}
