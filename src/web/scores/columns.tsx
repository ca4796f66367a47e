// The columns that the tables of games share.

import { bbbvPerSecond } from '../../core/metrics.ts';
import { showStoredGame } from '../replay/show-stored.ts';
import type { Summary } from '../../scoring/summary.ts';
import { formatDate, formatRate, formatSeconds } from '../ui/format.ts';
import type { Column } from '../ui/table.tsx';
import type { History } from './history.ts';
import { marksOf, type Score } from '../../scoring/ranking.ts';

export const RANK: Column<Score> = { name: 'Rank', numeric: true, cell: ({ rank }) => rank };

export const TIME: Column<Summary> = {
  name: 'Time',
  numeric: true,
  cell: ({ id, timeMs }) => (
    <button type="button" class="link" title="Watch the replay" onClick={() => showStoredGame(id)}>
      {formatSeconds(timeMs)}
    </button>
  ),
};

export const BBBV: Column<Summary> = { name: '3BV', numeric: true, cell: ({ bbbv }) => bbbv };
export const SPEED: Column<Summary> = {
  name: '3BV/s',
  numeric: true,
  cell: (game) => formatRate(bbbvPerSecond(game)),
};
export const DATE: Column<Summary> = { name: 'Date', cell: ({ date }) => formatDate(date) };
export const MARKS: Column<Summary> = {
  name: 'Marks',
  cell: (game) => <small>{marksOf(game).join(', ')}</small>,
};

export function playerColumn(history: History): Column<Summary> {
  return {
    name: 'Player',
    cell: ({ playerId }) => <bdi class="name">{history.nameOf(playerId)}</bdi>,
  };
}
