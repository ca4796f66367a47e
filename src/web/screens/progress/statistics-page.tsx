import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { groupBy } from '../../../core/group-by.ts';
import { playerOptions } from '../../widgets/players/describe.ts';
import { categoryName, sortCategories } from '../../widgets/categories.ts';
import { readHistory, type History } from '../../data/history.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import { labelOf, useCommands } from '../../ui/commands.ts';
import { Screen } from '../../ui/screen.tsx';
import { Figures } from '../../ui/figures.tsx';
import { formatPercent, formatRate, formatSeconds } from '../../platform/format.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { Charts } from './charts.tsx';
import { HistoryTable } from './history-table.tsx';
import { LongView } from './long-view.tsx';
import { Reset } from './reset.tsx';
import { statisticsOf, type Statistics } from '../../../scoring/statistics.ts';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';
import './stats.css';

const ALL = 'all';

const formatTime = (ms?: number): string => (ms === undefined ? '–' : formatSeconds(ms));

const FIGURES: Record<string, (statistics: Statistics) => string | number> = {
  Played: ({ played }) => played,
  Won: ({ won }) => won,
  'Win rate': ({ winRate }) => formatPercent(winRate),
  'Current streak': ({ currentStreak }) => currentStreak,
  'Best streak': ({ bestStreak }) => bestStreak,
  'Best time': ({ bestMs }) => formatTime(bestMs),
  'Median time': ({ medianMs }) => formatTime(medianMs),
  'Best 3BV/s': ({ bestSpeed }) => formatRate(bestSpeed),
  'Median 3BV/s': ({ medianSpeed }) => formatRate(medianSpeed),
  'Median efficiency': ({ medianEfficiency }) => formatPercent(medianEfficiency),
};

/** By default it opens on the current player, and the category of their latest game. */
interface Opening {
  readonly playerId?: string;
  readonly category?: string;
}

export function StatisticsPage(opening: Opening): JSX.Element {
  const commands = useCommands();
  return (
    <Screen
      title="Statistics"
      size="wide"
      tools={[commands.import, commands.backup].map((command) => (
        <button type="button" onClick={command.run}>
          {say(labelOf(command))}
        </button>
      ))}
    >
      <Loaded from={useStored(readHistory)}>
        {(history) => <PlayerStatistics history={history} {...opening} />}
      </Loaded>
    </Screen>
  );
}

function PlayerStatistics({ history, ...opening }: Opening & { history: History }): JSX.Element {
  const { openDialog } = useUi();
  const { settings } = useData();
  const playerId = useSignal(opening.playerId ?? settings.peek().playerId);
  const wanted = useSignal(opening.category);
  const own = useMemo(
    () => history.games.filter((game) => game.playerId === playerId.value),
    [history, playerId.value],
  );
  const byCategory = useMemo(
    () =>
      groupBy(
        own.filter(({ ranked }) => ranked),
        (game) => game.category,
      ),
    [own],
  );
  const categories = sortCategories(byCategory.keys());
  const chosen = wanted.value ?? own.findLast(({ ranked }) => ranked)?.category;
  const category = categories.find((key) => key === chosen);
  const listed = useMemo(
    () => (category ? own.filter((game) => game.category === category) : own),
    [own, category],
  );
  const options = [
    { value: ALL, label: 'All categories' },
    ...categories.map((key) => ({ value: key, label: categoryName(key) })),
  ];
  return (
    <>
      <div class="row">
        <Select
          label="Player"
          options={playerOptions(history)}
          value={playerId.value}
          onChange={(id) => (playerId.value = id)}
        />
        <Select
          label="Category"
          options={options}
          value={category ?? ALL}
          onChange={(key) => (wanted.value = key)}
        />
      </div>
      {category ? (
        <OneCategory games={byCategory.get(category)!} />
      ) : (
        <AllCategories categories={categories} byCategory={byCategory} />
      )}
      {listed.length > 0 && <LongView games={listed} player={playerId.value} category={category} />}
      <HistoryTable games={listed} history={history} />
      <div class="row end">
        <button
          type="button"
          onClick={() =>
            openDialog(<Reset history={history} playerId={playerId.value} category={category} />)
          }
        >
          Reset…
        </button>
      </div>
    </>
  );
}

function OneCategory({ games }: { games: readonly Summary[] }): JSX.Element {
  const statistics = statisticsOf(games);
  return (
    <section class="stack statistics" aria-label="Figures">
      <Figures
        figures={Object.entries(FIGURES).map(([name, valueOf]) => ({
          name,
          value: valueOf(statistics),
        }))}
      />
      <Charts games={games} />
    </section>
  );
}

function AllCategories({
  categories,
  byCategory,
}: {
  categories: string[];
  byCategory: Map<string, Summary[]>;
}): JSX.Element {
  if (categories.length === 0)
    return <p>No ranked games yet. Practice counts for no win rate, streak or best time.</p>;
  const rows = categories.map((key) => ({ key, ...statisticsOf(byCategory.get(key)!) }));
  const columns: Column<(typeof rows)[number]>[] = [
    { name: 'Category', cell: ({ key }) => categoryName(key) },
    ...Object.entries(FIGURES)
      .slice(0, 7)
      .map(([name, cell]) => ({ name, cell, numeric: true })),
  ];
  return <Table label="Categories" columns={columns} rows={rows} />;
}
