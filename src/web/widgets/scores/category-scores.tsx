import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { GRADES } from '../../../core/grade.ts';
import { REASONING_NAMES } from '../../../review/explain-game.ts';
import { FEATS, rankBy, recordsOf, standingsOf, type Best } from '../../../scoring/bests.ts';
import { rank, setsTime } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import type { History } from '../../data/history.ts';
import { say } from '../../platform/language.ts';
import { Say } from '../../ui/say.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Select } from '../../ui/select.tsx';
import { Table, type Column } from '../../ui/table.tsx';
import { categoryName } from '../categories.ts';
import {
  dateColumn,
  marksColumn,
  metricColumn,
  playerColumn,
  rankColumn,
  timeColumn,
} from '../columns.tsx';
import { formatPlayed } from '../dates.ts';
import { featColumn, FeatValue, Headline, ONE_GAME_FEATS, OtherFeats } from './feats.tsx';
import { NoFlagsFilter, NoMatch } from './filters.tsx';
import { useQuery } from './use-query.ts';
import './scores.css';

interface ScoresProps {
  history: Pick<History, 'nameOf'>;
  /** Losses too, since they end streaks. At least one must set a time. */
  games: readonly Summary[];
  category: string;
  /** What can be done with each win. */
  action?: Column<Summary>;
}

/** Every player's scores in one category. */
export function CategoryScores(props: ScoresProps): JSX.Element {
  return (
    <>
      <Records {...props} />
      <Scores {...props} />
    </>
  );
}

function Records({ history, games }: ScoresProps): JSX.Element {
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

function Scores({ history, games, category, action }: ScoresProps): JSX.Element {
  const { query, choose } = useQuery();
  const view = query.view === 'players' ? 'players' : 'wins';
  const isGraded = games.some((game) => game.grade);
  const grade = GRADES.find((each) => isGraded && each === query.show);
  const noFlags = query.flags === 'none';
  const listed = useMemo(
    () => games.filter((game) => (!grade || game.grade === grade) && (!noFlags || game.noFlags)),
    [games, grade, noFlags],
  );
  const props = { history, games: listed, category, action };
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

function Wins({ history, games, category, action }: ScoresProps): JSX.Element {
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
          ...(action ? [action] : []),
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
