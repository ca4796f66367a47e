import type { GameView } from '../../core/game-state.ts';
import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { adjacentFlags, isOpen, neighboursShowing, Tile, tileAt } from '../../core/position.ts';
import { message, type Message, type MessageId } from '../../messages/message.ts';
import { tileName } from '../board/labels.ts';
import type { Orientation } from '../board/orientation.ts';
import { formatSeconds } from '../platform/format.ts';

const MARKS: Partial<Record<Tile, MessageId>> = {
  [Tile.flag]: 'announce.flagged',
  [Tile.question]: 'announce.questioned',
};

/** What a screen reader says after a move that changed some cells. */
export function describeMove(
  {
    position,
    outcome,
    timeMs,
    minesLeft,
  }: Pick<GameView, 'position' | 'outcome' | 'timeMs' | 'minesLeft'>,
  { kind, cell }: Move,
  changed: readonly Cell[],
  orientation: Orientation,
): Message {
  if (cell === undefined) return message('announce.cancelled');
  if (outcome === 'won') return message('announce.won', { seconds: formatSeconds(timeMs) });
  if (outcome === 'lost') {
    const [mine = cell] = neighboursShowing(position, cell, Tile.exploded);
    return message('announce.lost', { cell: orientation.nameOf(mine) });
  }
  const tile = tileAt(position, cell);
  const count = kind === 'mark' ? 0 : changed.length;
  if (count > 0) {
    return kind === 'open'
      ? message('announce.opened', { count, tile: tileName(tile) })
      : message('announce.chorded', { count });
  }
  if (kind === 'mark' && !isOpen(tile))
    return message(MARKS[tile] ?? 'announce.unmarked', { minesLeft });
  if (tile === Tile.flag) return message('announce.onFlag');
  if (kind !== 'chord' || !isOpen(tile)) return message('announce.nothing');
  return message('announce.unsatisfied', { number: tile, flags: adjacentFlags(position, cell) });
}
