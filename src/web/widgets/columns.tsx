// The columns that the tables of games share.

import type { JSX } from 'preact';
import { formatMetric, METRICS, type MetricKey } from '../../core/metric-table.ts';
import { bbbvPerSecond, efficiency } from '../../core/metrics.ts';
import type { InputDevice } from '../../core/move.ts';
import type { MessageId } from '../../messages/message.ts';
import { REASONING_NAMES } from '../../review/explain-game.ts';
import type { Score } from '../../scoring/ranking.ts';
import { metricsOf, type Summary } from '../../scoring/summary.ts';
import type { History } from '../data/history.ts';
import { formatCount, formatTime } from '../platform/format.ts';
import { say } from '../platform/language.ts';
import { Link } from '../ui/link.tsx';
import type { Column } from '../ui/table.tsx';
import { formatPlayed } from './dates.ts';

const DEVICE_NAMES: Record<InputDevice, MessageId> = {
  mouse: 'column.mouse',
  keyboard: 'column.keyboard',
  trackpad: 'column.trackpad',
  touch: 'column.touch',
};

/** Sorting reads every game, and these need not work out all of a game's metrics. */
const SHORTCUTS: Partial<Record<MetricKey, (game: Summary) => number | undefined>> = {
  bbbv: ({ bbbv }) => bbbv,
  bbbvPerSecond,
  ioe: efficiency,
};

const BETTER_LOW: readonly MetricKey[] = ['rqp', 'path', 'estimatedTimeMs'];

export function rankColumn(): Column<Pick<Score, 'rank'>> {
  return {
    id: 'rank',
    name: say('column.rank'),
    place: 'lead',
    cell: ({ rank }) => (
      <span class={rank === 1 ? 'badge amber' : 'badge'}>{formatCount(rank)}</span>
    ),
  };
}

export function playerColumn(history: Pick<History, 'nameOf'>): Column<Pick<Summary, 'playerId'>> {
  return {
    id: 'player',
    name: say('column.player'),
    place: 'title',
    cell: ({ playerId }) => <bdi>{history.nameOf(playerId)}</bdi>,
  };
}

/** Each time leads to its game's review. */
export function timeColumn(): Column<Summary> {
  return {
    id: 'time',
    name: say(METRICS.timeMs.name),
    numeric: true,
    place: 'main',
    cell: ({ id, timeMs }) => (
      <Link to={{ screen: 'review', part: id }} class="row-link">
        {formatTime(timeMs)}
      </Link>
    ),
    sortBy: ({ timeMs }) => timeMs,
  };
}

export function metricColumn(key: MetricKey): Column<Summary> {
  const valueOf = SHORTCUTS[key] ?? ((game) => metricsOf(game)[key]);
  return {
    id: key,
    name: say(METRICS[key].name),
    meaning: say(METRICS[key].explanation),
    numeric: true,
    cell: (game) => say(formatMetric(key, valueOf(game))),
    sortBy: valueOf,
    highestFirst: !BETTER_LOW.includes(key),
  };
}

export function dateColumn(): Column<Summary> {
  return {
    id: 'date',
    name: say('column.date'),
    place: 'note',
    cell: (game) => <small>{formatPlayed(game, 'short')}</small>,
    sortBy: ({ date }) => date,
    highestFirst: true,
  };
}

export function marksColumn(): Column<Summary> {
  return { id: 'marks', name: say('column.marks'), place: 'note', cell: marksOf };
}

function marksOf({ ranked, grade, paused, noFlags, device }: Summary): JSX.Element {
  const marks = [
    !ranked && say('column.practice'),
    grade && say(REASONING_NAMES[grade]),
    paused && say('column.paused'),
    noFlags && say('column.noFlags'),
    say(DEVICE_NAMES[device]),
  ].filter((mark) => typeof mark === 'string');
  return <small>{marks.reduce((name, detail) => say('category.with', { name, detail }))}</small>;
}
