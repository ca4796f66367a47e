import type { Layout } from './layout.ts';
import { Minefield } from './minefield.ts';
import type { Move } from './move.ts';
import { isOpen, Tile, tileAt, type Position } from './position.ts';
import type { Entry, WinRule } from './record.ts';

/** A log that takes no time, and leads from a fresh board to the flags and numbers of a position. */
export function movesTo(position: Position, layout: Layout, winRule: WinRule): Entry[] {
  const field = new Minefield(layout, winRule);
  field.lay(layout);
  const movesOn = (kind: Move['kind'], wanted: (tile: Tile) => boolean): Move[] =>
    [...layout.isMine.keys()]
      .filter((cell) => wanted(tileAt(position, cell)))
      .map((cell) => ({ kind, cell }));
  return [...movesOn('mark', (tile) => tile === Tile.flag), ...movesOn('open', isOpen)]
    .filter((move) => field.play(move).length > 0)
    .map((move) => ({ ...move, timeMs: 0 }));
}
