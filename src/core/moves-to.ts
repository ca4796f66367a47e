import type { Layout } from './layout.ts';
import { Minefield } from './minefield.ts';
import type { Move } from './move.ts';
import { isOpen, Tile, tileAt, type Position } from './position.ts';
import type { Action, Entry, WinRule } from './record.ts';

/** A setup that takes no time, and leads from a fresh board to the flags and numbers of a position. */
export function movesTo(position: Position, layout: Layout, winRule: WinRule): Entry[] {
  const field = new Minefield(layout, winRule);
  field.lay(layout);
  const movesOn = (kind: Move['kind'], wanted: (tile: Tile) => boolean): Move[] =>
    [...layout.isMine.keys()]
      .filter((cell) => wanted(tileAt(position, cell)))
      .map((cell) => ({ kind, cell }));
  const wanted = [...movesOn('mark', (tile) => tile === Tile.flag), ...movesOn('open', isOpen)];
  const actions: Action[] = wanted.filter((move) => field.play(move).length > 0);
  // Nothing may follow the move that ends a game.
  const end = actions.length - (field.result ? 1 : 0);
  if (end > 0) actions.splice(end, 0, { kind: 'setup' });
  return actions.map((action) => ({ ...action, timeMs: 0 }));
}
