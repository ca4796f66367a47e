// A puzzle's board takes flags as notes, though it has no mines behind it.

import type { Cell } from '../core/grid.ts';
import { afterMark, cellsOpenedBy, type Move } from '../core/move.ts';
import { adjacentFlags, isOpen, Tile, tileAt, type Position } from '../core/position.ts';
import { caption, type Caption } from '../explain/caption.ts';

/** The position with a flag put on a cell or taken off. */
export function withMark(position: Position, cell: Cell): Position {
  const tiles = Uint8Array.from(position.tiles);
  tiles[cell] = afterMark(tiles[cell]!, false);
  return { ...position, tiles };
}

/** A given mine is drawn as a flag, so it counts as one in a chord. */
function asFlagged(position: Position): Position {
  const flag = (tile: Tile): Tile => (tile === Tile.givenMine ? Tile.flag : tile);
  return { ...position, tiles: Uint8Array.from(position.tiles, flag) };
}

export function cellsTriedBy(position: Position, move: Move): Cell[] {
  return cellsOpenedBy(asFlagged(position), move);
}

export function minesLeftIn(position: Position): number {
  const flags = Array.from(asFlagged(position).tiles).filter((tile) => tile === Tile.flag);
  return position.mines - flags.length;
}

/** Why a move on this cell changed nothing. */
export function whyNothing(position: Position, cell: Cell): Caption {
  const tile = tileAt(position, cell);
  const move = [cell];
  if (tile === Tile.givenMine) return caption('nothing.givenMine', undefined, { move });
  if (!isOpen(tile)) return caption('nothing.flagged', undefined, { move });
  const flags = adjacentFlags(asFlagged(position), cell);
  return flags === tile
    ? caption('nothing.open', undefined, { move })
    : caption('nothing.unsatisfied', { value: tile, flags }, { number: move });
}
