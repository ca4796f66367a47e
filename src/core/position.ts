import type { BoardSize } from './board-size.ts';
import { neighbours, type Cell } from './grid.ts';

/** What a cell shows, other than an open number, which is its own value from 0 to 8. */
export const Tile = {
  hidden: 9,
  flag: 10,
  question: 11,
  /** After a loss: a mine that had no flag. */
  mine: 12,
  /** After a loss: a mine that was opened. */
  exploded: 13,
  /** After a loss: a flag on a safe cell. */
  wrongFlag: 14,
  /** A mine that the position states as fact. Unlike a flag, it is evidence. */
  givenMine: 15,
} as const;

/** An open number from 0 to 8, or one of the `Tile` constants. */
export type Tile = number;

/** What the player can see. It has no path to the mines. */
export interface Position extends BoardSize {
  /** Indexed by `y * width + x`. */
  readonly tiles: ArrayLike<Tile>;
}

export function tileAt(position: Pick<Position, 'tiles'>, cell: Cell): Tile {
  return position.tiles[cell]!;
}

export function isOpen(tile: Tile): boolean {
  return tile <= 8;
}

/** Covered and not protected by a flag. */
export function isOpenable(tile: Tile): boolean {
  return tile === Tile.hidden || tile === Tile.question;
}

/** With the player's flags and question marks taken off. Given mines stay. */
export function unmarked(position: Position): Position {
  const isMark = (tile: Tile): boolean => tile === Tile.flag || tile === Tile.question;
  const tiles = Uint8Array.from(position.tiles, (tile) => (isMark(tile) ? Tile.hidden : tile));
  return { ...position, tiles };
}

export function openableNeighbours(position: Position, cell: Cell): Cell[] {
  return neighbours(position, cell).filter((near) => isOpenable(tileAt(position, near)));
}

export function neighboursShowing(position: Position, cell: Cell, tile: Tile): Cell[] {
  return neighbours(position, cell).filter((near) => tileAt(position, near) === tile);
}

export function adjacentFlags(position: Position, cell: Cell): number {
  return neighboursShowing(position, cell, Tile.flag).length;
}
