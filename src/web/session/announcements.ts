import type { GameView } from '../../core/game-state.ts';
import type { Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { adjacentFlags, isOpen, neighboursShowing, Tile, tileAt } from '../../core/position.ts';
import { counted } from '../../core/words.ts';
import { tileName } from '../board/labels.ts';
import { formatSeconds } from '../platform/format.ts';

/** What a screen reader says after a move that changed some cells. */
export function describeMove(
  game: GameView,
  { kind, cell }: Move,
  changed: readonly Cell[],
  nameCell: (cell: Cell) => string,
): string {
  if (cell === undefined) return 'Cancelled';
  const { position, outcome } = game;
  const tile = tileAt(position, cell);
  const opened = changed.filter((each) => isOpen(tileAt(position, each))).length;
  if (outcome === 'won') return `You won in ${formatSeconds(game.timeMs)} seconds`;
  if (outcome === 'lost') {
    const [mine = cell] = neighboursShowing(position, cell, Tile.exploded);
    return `You lost. There was a mine at ${nameCell(mine)}`;
  }
  if (opened > 0)
    return kind === 'open' ? `${opened} opened, ${tileName(tile)} here` : `${opened} opened`;
  if (kind === 'mark' && !isOpen(tile))
    return `${markName(tile)}, ${counted(game.minesLeft, 'mine')} left`;
  if (tile === Tile.flag) return 'Nothing opened: this cell has a flag';
  if (kind !== 'chord' || !isOpen(tile)) return 'Nothing changed';
  return `Nothing opened: this ${tile} has ${counted(adjacentFlags(position, cell), 'flag')} around it`;
}

function markName(tile: Tile): string {
  if (tile === Tile.flag) return 'Flagged';
  return tile === Tile.question ? 'Question mark' : 'Mark removed';
}
