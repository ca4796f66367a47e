import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Outcome } from '../../../core/game-state.ts';
import { GRADES } from '../../../core/grade.ts';
import { METRIC_KEYS, METRICS } from '../../../core/metric-table.ts';
import { message, type Message, type MessageId } from '../../../messages/message.ts';
import { REASONING_NAMES } from '../../../review/explain-game.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useData } from '../../data/data.ts';
import { readHistory } from '../../data/history.ts';
import { readPlayers } from '../../data/storage/players.ts';
import { useStored } from '../../data/use-stored.ts';
import { download } from '../../platform/files/download.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { categoryName } from '../../widgets/categories.ts';
import { dateColumn, marksColumn, metricColumn, timeColumn } from '../../widgets/columns.tsx';
import { MoveGame } from '../../widgets/players/move-game.tsx';
import { NoFlagsFilter, NoMatch } from '../../widgets/scores/filters.tsx';
import { historyCsv } from './history-csv.ts';
import type { Selection } from './selection.ts';
import { useQuery } from '../../widgets/scores/use-query.ts';

interface Filter {
  readonly value: string;
  readonly label: Message;
  readonly fits: (game: Summary) => boolean;
}

const ANY: Filter = { value: 'any', label: message('history.any'), fits: () => true };
const FILTERS: readonly Filter[] = [
  ANY,
  { value: 'won', label: message('column.won'), fits: ({ outcome }) => outcome === 'won' },
  { value: 'lost', label: message('column.lost'), fits: ({ outcome }) => outcome === 'lost' },
  {
    value: 'abandoned',
    label: message('column.abandoned'),
    fits: ({ outcome }) => outcome === 'abandoned',
  },
  { value: 'ranked', label: message('history.ranked'), fits: ({ ranked }) => ranked },
  { value: 'practice', label: message('column.practice'), fits: ({ ranked }) => !ranked },
];
const GRADE_FILTERS = GRADES.map((value): Filter => ({
  value,
  label: message('history.grade', { grade: REASONING_NAMES[value] }),
  fits: ({ grade }) => grade === value,
}));

/** Those that have no column of their own. */
const OTHER_METRICS = METRIC_KEYS.filter(
  (key) => !['timeMs', 'bbbv', 'bbbvPerSecond'].includes(key),
);

const BADGES: Partial<Record<Outcome, { label: MessageId; tone: string }>> = {
  won: { label: 'column.won', tone: 'good' },
  lost: { label: 'column.lost', tone: 'bad' },
};

export function HistoryPage({ history, games, category }: Selection): JSX.Element {
  const { openDialog, attempt } = useUi();
  const { db } = useData();
  const { query, choose, sorting } = useQuery();
  const filters = games.some(({ grade }) => grade) ? [...FILTERS, ...GRADE_FILTERS] : FILTERS;
  const filter = filters.find(({ value }) => value === query.show) ?? ANY;
  const metric = OTHER_METRICS.find((key) => key === query.metric) ?? 'ioe';
  const rows = useMemo(
    () =>
      games
        .filter((game) => filter.fits(game) && (query.flags !== 'none' || game.noFlags))
        .reverse(),
    [games, filter, query.flags],
  );
  const exportCsv = async (): Promise<void> =>
    download(historyCsv(rows, await readPlayers(db)), 'history', 'csv');
  const columns: Column<Summary>[] = [
    { id: 'outcome', name: say('column.outcome'), place: 'lead', cell: outcomeBadge },
    // The latest to finish comes first, as in a streak.
    { ...dateColumn(), sortBy: ({ finishedAt }) => finishedAt },
    ...(category ? [] : [plainCategoryColumn()]),
    timeColumn(),
    ...(['bbbv', 'bbbvPerSecond', metric] as const).map(metricColumn),
    marksColumn(),
    ...(history.players.length > 1 ? [moveColumn((id) => openDialog(<MoveDialog id={id} />))] : []),
  ];
  return (
    <section class="card sheet stack" aria-label={say('progress.history')}>
      <div class="row filters">
        <h3>{say('history.count', { count: rows.length })}</h3>
        <button
          type="button"
          class="link"
          disabled={rows.length === 0}
          onClick={() => attempt(exportCsv())}
        >
          {say('history.export')}
        </button>
        <NoFlagsFilter />
        <Select
          label={say('history.filter')}
          options={filters.map(({ value, label }) => ({ value, label: say(label) }))}
          value={filter.value}
          onChange={(show) => choose({ show })}
        />
        <Select
          label={say('history.metric')}
          options={OTHER_METRICS.map((value) => ({ value, label: say(METRICS[value].name) }))}
          value={metric}
          onChange={(chosen) => choose({ metric: chosen })}
        />
      </div>
      {rows.length === 0 ? (
        <NoMatch />
      ) : (
        <Table
          cards
          label={say('history.games')}
          columns={columns}
          rows={rows}
          sorting={sorting('-date')}
        />
      )}
    </section>
  );
}

function outcomeBadge({ outcome }: Summary): JSX.Element {
  const { label = 'column.abandoned', tone = '' } = BADGES[outcome] ?? {};
  return <span class={`badge ${tone}`}>{say(label)}</span>;
}

function plainCategoryColumn(): Column<Summary> {
  return {
    id: 'category',
    name: say('column.category'),
    place: 'title',
    cell: ({ category }) => categoryName(category),
  };
}

function moveColumn(move: (id: string) => void): Column<Summary> {
  return {
    id: 'move',
    name: say('column.move'),
    place: 'action',
    cell: ({ id }) => (
      <IconButton icon="person" label={say('history.move')} onClick={() => move(id)} />
    ),
  };
}

function MoveDialog({ id }: { id: string }): JSX.Element {
  const { closeDialog } = useUi();
  return (
    <Dialog title={say('history.move')}>
      <Loaded from={useStored(readHistory)}>
        {(history) => {
          const game = history.games.findLast((each) => each.id === id);
          return (
            <>
              {game && <MoveGame game={game} history={history} />}
              <div class="row end">
                <button type="button" class="primary" onClick={closeDialog}>
                  {say('history.done')}
                </button>
              </div>
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
