import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GRADES } from '../../../core/grade.ts';
import { formatMetric, METRIC_KEYS, METRICS, type MetricKey } from '../../../core/metric-table.ts';
import { bbbvPerSecond } from '../../../core/metrics.ts';
import { counted } from '../../../core/words.ts';
import { download } from '../../platform/files/download.ts';
import { say } from '../../platform/language.ts';
import { Legend } from '../../widgets/metrics/metric-list.tsx';
import { categoryName } from '../../widgets/categories.ts';
import { BBBV, DATE, MARKS, SPEED, TIME } from '../../widgets/columns.tsx';
import type { History } from '../../data/history.ts';
import { metricsOf, type Summary } from '../../../scoring/summary.ts';
import { Select } from '../../ui/select.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { historyCsv } from './history-csv.ts';

const FILTERS: Record<string, (game: Summary) => boolean> = {
  'All games': () => true,
  Won: ({ outcome }) => outcome === 'won',
  Lost: ({ outcome }) => outcome === 'lost',
  Abandoned: ({ outcome }) => outcome === 'abandoned',
  Ranked: ({ ranked }) => ranked,
  Practice: ({ ranked }) => !ranked,
  ...Object.fromEntries(
    GRADES.map((wanted) => [`Grade: ${wanted}`, ({ grade }: Summary) => grade === wanted]),
  ),
};

const FILTER_OPTIONS = Object.keys(FILTERS).map((name) => ({
  value: name,
  label: name,
}));

const METRIC_OPTIONS = METRIC_KEYS.filter(
  (key) => !['timeMs', 'bbbv', 'bbbvPerSecond'].includes(key),
).map((key) => ({ value: key, label: say(METRICS[key].name) }));

function columnsWith(metric: MetricKey): Column<Summary>[] {
  return [
    { ...DATE, sortBy: ({ date }) => date },
    { name: 'Board', cell: ({ category }) => categoryName(category) },
    { name: 'Outcome', cell: ({ outcome }) => outcome },
    { ...TIME, sortBy: ({ timeMs }) => timeMs },
    { ...BBBV, sortBy: ({ bbbv }) => bbbv },
    { ...SPEED, sortBy: bbbvPerSecond },
    {
      name: say(METRICS[metric].name),
      numeric: true,
      cell: (game) => say(formatMetric(metric, metricsOf(game)[metric])),
      sortBy: (game) => metricsOf(game)[metric],
    },
    MARKS,
  ];
}

export function HistoryTable({
  games,
  history,
}: {
  games: readonly Summary[];
  history: History;
}): JSX.Element {
  const filter = useSignal('All games');
  const metric = useSignal<MetricKey>('ioe');
  const rows = useMemo(() => games.filter(FILTERS[filter.value]!).reverse(), [games, filter.value]);
  const exportCsv = (): void =>
    download(
      historyCsv(rows, (id) => history.nameOf(id)),
      'history',
      'csv',
    );
  return (
    <section class="stack" aria-label="History">
      <div class="row heading-bar">
        <h3>History: {counted(rows.length, 'game')}</h3>
        <Select
          label="Filter"
          options={FILTER_OPTIONS}
          value={filter.value}
          onChange={(chosen) => (filter.value = chosen)}
        />
        <Select
          label="Metric"
          options={METRIC_OPTIONS}
          value={metric.value}
          onChange={(chosen) => (metric.value = chosen)}
        />
        <button type="button" disabled={rows.length === 0} onClick={exportCsv}>
          Export CSV
        </button>
      </div>
      <Legend metrics={['bbbv', 'bbbvPerSecond', metric.value]} />
      {rows.length > 0 && (
        <Table label="Games" columns={columnsWith(metric.value)} rows={rows} limit={25} />
      )}
    </section>
  );
}
