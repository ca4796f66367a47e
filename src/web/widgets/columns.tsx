// The columns that the tables of games share.

import type { JSX } from 'preact';
import { bbbvPerSecond } from '../../core/metrics.ts';
import type { Summary } from '../../scoring/summary.ts';
import { formatDate, formatRate, formatSeconds } from '../platform/format.ts';
import type { Column } from '../ui/table.tsx';
import type { History } from '../data/history.ts';
import { marksOf, type Score } from '../../scoring/ranking.ts';
import { useUi } from '../ui/context.ts';

export const RANK: Column<Score> = { name: 'Rank', numeric: true, cell: ({ rank }) => rank };

export const TIME: Column<Summary> = {
  name: 'Time',
  numeric: true,
  cell: (game) => <TimeLink {...game} />,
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

function TimeLink({ id, timeMs }: Summary): JSX.Element {
  const { navigate } = useUi();
  const watch = (): void => navigate({ screen: 'review', part: id, query: { replay: '' } });
  return (
    <button type="button" class="link" title="Watch the replay" onClick={watch}>
      {formatSeconds(timeMs)}
    </button>
  );
}

export function playerColumn(history: History): Column<Summary> {
  return {
    name: 'Player',
    cell: ({ playerId }) => <bdi class="name">{history.nameOf(playerId)}</bdi>,
  };
}
