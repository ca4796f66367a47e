// A position as someone has posted it: perhaps a part of a board, and perhaps with no mine count.

import { area, formatGrid, type Cell, type Grid } from './grid.ts';
import { checkChoice } from './input-error.ts';
import { Tile, type Position } from './position.ts';

export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export type Side = (typeof SIDES)[number];

/**
 * The cells that can be seen. Every `Position` is one. Only open numbers and given mines are
 * evidence: a flag is its writer's opinion, and the mines on show after a loss count as covered.
 */
export interface ShownPosition extends Grid {
  /** Indexed by `y * width + x`. */
  readonly tiles: ArrayLike<Tile>;
  /** The total for the whole board, if it is known. It is of no use once a side is cut. */
  readonly mines?: number;
  /** The sides past which the board may go on. Left out, it is none with a total, and all without. */
  readonly cut?: readonly Side[];
}

/** Where nothing tells, a side is taken as cut: that can lose a proof, but never invents one. */
export function cutSidesOf({ mines, cut }: ShownPosition): readonly Side[] {
  return cut ?? (mines === undefined ? SIDES : []);
}

/** Whether it is all of a board, with its total. */
export function isWhole(shown: ShownPosition): shown is Position & ShownPosition {
  return shown.mines !== undefined && !shown.cut?.length;
}

export function isLost(shown: ShownPosition): boolean {
  return cellsShowing(shown, Tile.mine, Tile.exploded, Tile.wrongFlag).length > 0;
}

export function cellsShowing(shown: ShownPosition, ...tiles: Tile[]): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < area(shown); cell++) {
    if (tiles.includes(shown.tiles[cell]!)) cells.push(cell);
  }
  return cells;
}

/** Such as `30x16x99`, or `4x3` with no total. */
export function formatShownSize(size: Grid & { readonly mines?: number }): string {
  const { mines = NaN } = size;
  return !Number.isNaN(mines) ? `${formatGrid(size)}x${mines}` : formatGrid(size);
}

/** Reads sides parted by commas, or `all` or `none`. */
export function parseSides(text: string): Side[] {
  const names = text
    .split(',')
    .map((name) => checkChoice('cut', name.trim().toLowerCase(), [...SIDES, 'all', 'none']));
  return SIDES.filter((side) => names.includes(side) || names.includes('all'));
}

export function formatSides(sides: readonly Side[]): string {
  if (sides.length === 0) return 'none';
  return SIDES.every((side) => sides.includes(side)) ? 'all' : sides.join(',');
}
