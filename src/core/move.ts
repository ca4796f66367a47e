import type { Cell } from './grid.ts';
import {
  adjacentFlags,
  isOpen,
  isOpenable,
  openableNeighbours,
  Tile,
  tileAt,
  type Position,
} from './position.ts';

export const MOVE_KINDS = ['open', 'mark', 'chord'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export const INPUT_DEVICES = ['mouse', 'trackpad', 'touch', 'keyboard'] as const;
export type InputDevice = (typeof INPUT_DEVICES)[number];

export interface Move {
  readonly kind: MoveKind;
  /** Absent for a click outside the board, which changes nothing but still counts as a click. */
  readonly cell?: Cell;
}

/** What marking makes of a tile. */
export function afterMark(tile: Tile, questionMarks: boolean): Tile {
  if (tile === Tile.hidden) return Tile.flag;
  if (tile === Tile.flag) return questionMarks ? Tile.question : Tile.hidden;
  return tile === Tile.question ? Tile.hidden : tile;
}

/** The cells that a move opens directly, before any flood fill. */
export function cellsOpenedBy(position: Position, { kind, cell }: Move): Cell[] {
  if (cell === undefined || kind === 'mark') return [];
  const tile = tileAt(position, cell);
  if (kind === 'open') return isOpenable(tile) ? [cell] : [];
  // Only the count of flags matters: refusing a chord over misplaced flags would leak the answer.
  const satisfied = isOpen(tile) && adjacentFlags(position, cell) === tile;
  return satisfied ? openableNeighbours(position, cell) : [];
}
