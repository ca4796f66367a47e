import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { GRADES } from '../../../core/grade.ts';
import { REASONING_NAMES } from '../../../review/explain-game.ts';
import { FEATS, rankBy, recordsOf, standingsOf, type Best } from '../../../scoring/bests.ts';
import { rank, setsTime } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import type { History } from '../../data/history.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Say } from '../../ui/say.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Select } from '../../ui/select.tsx';
import { Table } from '../../ui/table.tsx';
import { categoryName } from '../../widgets/categories.ts';
import {
  dateColumn,
  marksColumn,
  metricColumn,
  playerColumn,
  rankColumn,
  timeColumn,
} from '../../widgets/columns.tsx';
import { formatPlayed } from '../../widgets/dates.ts';
import { categoryColumn } from './category-column.tsx';
import { featColumn, FeatValue, Headline, ONE_GAME_FEATS, OtherFeats } from './feats.tsx';
import { NoFlagsFilter, NoMatch } from './filters.tsx';
import { NothingYet } from './nothing-yet.tsx';
import type { Selection } from './selection.ts';
import { useQuery } from './use-query.ts';

interface ScoresProps {
  history: History;
  games: readonly Summary[];
  category: string;
}

/** Every player's scores in one category, or each category's record. */
export function Scoreboard(selection: Selection): JSX.Element {
  const { history, games, category } = selection;
  if (!games.some(setsTime)) return <NothingYet text="scores.empty" />;
  if (!category) return <AllRecords {...selection} />;
  return (
    <>
      <Records history={history} games={games} />
      <Scores {...{ history, games, category }} />
    </>
  );
}

function Records({ history, games }: Omit<ScoresProps, 'category'>): JSX.Element {
  const records = useMemo(() => recordsOf(standingsOf(games)), [games]);
  const { game } = records.time!;
  const holder = { name: history.nameOf(game.playerId), date: formatPlayed(game) };
  const nameOf = (best: Best): JSX.Element => (
    <small>
      <bdi>{history.nameOf(best.game.playerId)}</bdi>
    </small>
  );
  return (
    <section class="card sheet records" aria-label={say('scores.records')}>
      <Headline name={say('scores.record')} note={<Say id="scores.holder" values={holder} />}>
        <FeatValue feat="time" best={records.time} />
      </Headline>
      <OtherFeats bests={records} note={nameOf} />
    </section>
  );
}

function Scores({ history, games, category }: ScoresProps): JSX.Element {
  const { query, choose } = useQuery();
  const view = query.view === 'players' ? 'players' : 'wins';
  const isGraded = games.some((game) => game.grade);
  const grade = GRADES.find((each) => isGraded && each === query.show);
  const noFlags = query.flags === 'none';
  const listed = useMemo(
    () => games.filter((game) => (!grade || game.grade === grade) && (!noFlags || game.noFlags)),
    [games, grade, noFlags],
  );
  const props = { history, games: listed, category };
  return (
    <section class="card sheet stack" aria-label={categoryName(category)}>
      <div class="row filters">
        <Segments
          label={say('scores.show')}
          options={[
            { value: 'wins', label: say('scores.wins') },
            { value: 'players', label: say('scores.players') },
          ]}
          value={view}
          onChange={(chosen) => choose({ view: chosen, sort: undefined })}
        />
        <NoFlagsFilter />
        {isGraded && (
          <Select
            bare
            label={say('scores.grade')}
            options={[
              { value: '', label: say('scores.anyGrade') },
              ...GRADES.map((value) => ({ value, label: say(REASONING_NAMES[value]) })),
            ]}
            value={grade ?? ''}
            onChange={(show) => choose({ show: show || undefined })}
          />
        )}
      </div>
      {!listed.some(setsTime) ? (
        <NoMatch />
      ) : view === 'wins' ? (
        <Wins {...props} />
      ) : (
        <Standings {...props} isFiltered={noFlags || grade !== undefined} />
      )}
    </section>
  );
}

function Wins({ history, games, category }: ScoresProps): JSX.Element {
  const { query, sorting } = useQuery();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(
    () => holder.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [query.game],
  );
  return (
    <div ref={holder}>
      <Table
        cards
        label={say('scores.bestTimes', { category: categoryName(category) })}
        columns={[
          rankColumn(),
          playerColumn(history),
          timeColumn(),
          ...(['bbbv', 'bbbvPerSecond', 'ioe'] as const).map(metricColumn),
          dateColumn(),
          marksColumn(),
        ]}
        rows={useMemo(() => rank(games), [games])}
        sorting={sorting('time')}
        isCurrent={({ id }) => id === query.game}
      />
    </div>
  );
}

/** A filter leaves out losses too, and would make runs of wins that never were. */
function Standings({
  history,
  games,
  category,
  isFiltered,
}: ScoresProps & { isFiltered: boolean }): JSX.Element {
  const sorting = useQuery().sorting('time');
  const feats = isFiltered ? ONE_GAME_FEATS : FEATS;
  const feat = feats.find((each) => sorting.order.endsWith(each)) ?? 'time';
  const rows = useMemo(
    () =>
      rankBy(feat, standingsOf(games)).map((standing, index) => ({ ...standing, rank: index + 1 })),
    [games, feat],
  );
  return (
    <Table<(typeof rows)[number]>
      cards
      label={say('scores.standings', { category: categoryName(category) })}
      columns={[rankColumn(), playerColumn(history), ...feats.map(featColumn)]}
      rows={rows}
      sorting={sorting}
    />
  );
}

function AllRecords({ history, categories }: Selection): JSX.Element {
  const { route } = useUi();
  const { sorting } = useQuery();
  const rows = useMemo(
    () =>
      [...categories.values()].flatMap((games) => recordsOf(standingsOf(games)).time?.game ?? []),
    [categories],
  );
  return (
    <section class="card sheet">
      <Table<Summary>
        cards
        label={say('scores.records')}
        columns={[
          categoryColumn(route.value),
          { ...playerColumn(history), place: 'note' },
          { ...timeColumn(), cell: ({ timeMs }) => formatTime(timeMs) },
          dateColumn(),
        ]}
        rows={rows}
        sorting={sorting('')}
      />
    </section>
  );
}
