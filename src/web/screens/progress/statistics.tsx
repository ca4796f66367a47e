import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MessageId } from '../../../messages/message.ts';
import { bestsOf } from '../../../scoring/bests.ts';
import { statisticsOf, type Statistics } from '../../../scoring/statistics.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { formatCount, formatPercent, formatRate, formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Figures } from '../../ui/figures.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { formatPlayed } from '../../widgets/dates.ts';
import { BbbvBests } from './bbbv-bests.tsx';
import { categoryColumn } from './category-column.tsx';
import { Charts } from './charts.tsx';
import { featColumn, FeatValue, Headline, OtherFeats } from '../../widgets/scores/feats.tsx';
import { RecognitionTimes } from './recognition.tsx';
import type { Selection } from './selection.ts';
import { useQuery } from '../../widgets/scores/use-query.ts';
import { Today } from './today.tsx';
import { YouOrTheOdds } from './you-or-the-odds.tsx';
import './trends.css';

type Wording = { name: MessageId; meaning?: MessageId; format: (value: number) => string };

const FIGURES: Record<keyof Statistics, Wording> = {
  played: { name: 'statistics.played', format: formatCount },
  won: { name: 'statistics.won', format: formatCount },
  winRate: { name: 'statistics.winRate', format: formatPercent },
  currentStreak: { name: 'statistics.streak', format: formatCount },
  medianMs: { name: 'statistics.time', meaning: 'statistics.median', format: formatTime },
  medianSpeed: { name: 'statistics.speed', meaning: 'statistics.median', format: formatRate },
  medianEfficiency: {
    name: 'statistics.efficiency',
    meaning: 'statistics.median',
    format: formatPercent,
  },
};

function formatFigure(key: keyof Statistics, { [key]: value }: Statistics): string {
  return value === undefined ? say('metric.unknown') : FIGURES[key].format(value);
}

export function StatisticsPage(selection: Selection): JSX.Element {
  const { games, category, playerId } = selection;
  const isRanked = category !== undefined && games.some(({ ranked }) => ranked);
  return (
    <>
      {isRanked ? <OneCategory games={games} /> : <Overview {...selection} />}
      <Today games={games} areAlike={isRanked} />
      <YouOrTheOdds games={games} player={playerId} category={category} />
      <div class="trend-cards">
        <RecognitionTimes games={games} />
        {isRanked && <BbbvBests games={games} />}
      </div>
    </>
  );
}

function OneCategory({ games }: { games: readonly Summary[] }): JSX.Element {
  const [bests, statistics] = useMemo(
    () => [bestsOf(games), statisticsOf(games)] as const,
    [games],
  );
  const figures = Object.entries(FIGURES).map(([key, { name, meaning }]) => ({
    name: say(name),
    meaning: meaning && say(meaning),
    value: formatFigure(key as keyof Statistics, statistics),
  }));
  return (
    <section class="card sheet one-category" aria-label={say('statistics.figures')}>
      <div class="stack">
        {bests.time ? (
          <Headline name={say('feat.time')} note={formatPlayed(bests.time.game)}>
            <FeatValue feat="time" best={bests.time} />
          </Headline>
        ) : (
          <GamesPlayed games={games.filter(({ ranked }) => ranked)} />
        )}
        <OtherFeats bests={bests} />
      </div>
      <Charts games={games} />
      <div class="plain-figures">
        <Figures figures={figures} />
      </div>
    </section>
  );
}

function GamesPlayed({ games }: { games: readonly Summary[] }): JSX.Element {
  const count = games.filter(({ outcome }) => outcome === 'won').length;
  return (
    <Headline name={say('statistics.games')} note={say('statistics.wins', { count })}>
      {formatCount(games.length)}
    </Headline>
  );
}

/** For all categories at once, or for one that has only practice. */
function Overview({ games, category: chosen, categories }: Selection): JSX.Element {
  const { route } = useUi();
  const { sorting } = useQuery();
  const rows = useMemo(
    () =>
      [...(chosen ? [] : categories)]
        .map(([category, own]) => ({ category, ...statisticsOf(own), ...bestsOf(own) }))
        .filter(({ played }) => played > 0),
    [chosen, categories],
  );
  const columns = [
    categoryColumn(route.value),
    featColumn('time'),
    ...(['medianMs', 'played', 'won', 'winRate', 'currentStreak'] as const).map(figureColumn),
    featColumn('streak'),
  ];
  return (
    <section class="card sheet stack" aria-label={say('statistics.figures')}>
      <GamesPlayed games={games} />
      {rows.length > 0 ? (
        <Table
          cards
          label={say('statistics.categories')}
          columns={columns}
          rows={rows}
          sorting={sorting('')}
        />
      ) : (
        <p>{say('statistics.practice')}</p>
      )}
    </section>
  );
}

function figureColumn(key: keyof Statistics): Column<Statistics> {
  return {
    id: key,
    name: say(FIGURES[key].name),
    numeric: true,
    cell: (statistics) => formatFigure(key, statistics),
    sortBy: (statistics) => statistics[key],
    highestFirst: key !== 'medianMs',
  };
}
