// Whether what was read is a Minesweeper board, and how good a one.

import { neighbours } from '../core/grid.ts';
import type { Board } from './board.ts';
import { surfaceDistance } from './groups.ts';
import { range } from './pixels.ts';
import { isCovered, oddNumbers } from './rules.ts';
import { isClearDigit, isDigit, isMostlyStrays, type Tile } from './tiles.ts';

/** Columns by rows. A picture with nothing open is taken as a board only at one of these sizes. */
const USUAL_SIZES = ['8x8', '9x9', '16x16', '30x16', '16x30', '10x8', '18x14', '24x20'];

export function hasUsualSize({ grid }: Board): boolean {
  return USUAL_SIZES.includes(`${grid.width}x${grid.height}`);
}

/** How many tiles show a clear digit, and how many something that no board has. */
export function countGlyphs(tiles: Tile[]): { digits: number; strays: number } {
  return {
    digits: tiles.filter(isClearDigit).length,
    strays: tiles.filter(({ guess }) => guess === '~').length,
  };
}

/** How many cells break a rule, or had to be taken for something else than the digit they seem. */
export function countFaults({ grid, tiles, symbols, broken }: Board): number {
  const renamed = range(tiles.length).filter(
    (cell) => isClearDigit(tiles[cell]!) && tiles[cell]!.guess !== symbols[cell],
  );
  return new Set([...broken, ...oddNumbers(grid, symbols), ...renamed]).size;
}

/** A calendar or a sudoku has digits in a grid too, but they do not count their neighbours. */
export function isPlausible(board: Board): boolean {
  const { digits, strays } = countGlyphs(board.tiles);
  if (board.groups.length <= 2 && board.tiles.every(({ glyph }) => !glyph)) {
    return hasUsualSize(board) && board.symbols.every(isCovered);
  }
  if (digits === 0 || isMostlyStrays(board.tiles) || isSparseTable(board)) return false;
  return digits < 4 ? hasUsualSize(board) && strays === 0 : countFaults(board) <= digits / 3;
}

/** Sparse digits fit any rule, so they are believed only if they stand out from the covered cells. */
function isSparseTable({ grid, symbols, groups }: Board): boolean {
  const digits = range(symbols.length).filter((cell) => isDigit(symbols[cell]!));
  const sparse = digits.filter(
    (cell) => neighbours(grid, cell).filter((other) => !isCovered(symbols[other]!)).length <= 2,
  );
  const digit = groups.find(({ symbol }) => isDigit(symbol));
  const covered = groups.filter(({ symbol, cells }) => symbol === 'H' && cells.length > 2);
  if (!digit) return true;
  return (
    sparse.length > 0.8 * digits.length &&
    covered.some(({ tile }) => surfaceDistance(tile, digit.tile) < 1)
  );
}
