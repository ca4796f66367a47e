import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { GRADES, type Grade } from '../../../core/grade.ts';
import { REASONING_NAMES } from '../../../review/explain-game.ts';
import { FEATS, rankBy, recordsOf, type Best, type Standing } from '../../../scoring/bests.ts';
import type { Score } from '../../../scoring/ranking.ts';
import { categoryOf, type Summary } from '../../../scoring/summary.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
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

export interface ScoreFilter {
  readonly grade?: Grade;
  readonly noFlags: boolean;
}

/** One category's scores, in which at least one game sets a time. */
export interface ScoreLists {
  readonly category: string;
  readonly all: readonly Standing[];
  /** These two are of the games that pass the filter. */
  readonly standings: readonly Standing[];
  readonly wins: readonly Score[];
  readonly nameOf: (playerId: string) => string;
}

interface ScoresProps {
  lists: ScoreLists;
  /** What can be done with each win. */
  action?: Column<Summary>;
}

/** What the address asks for. Only no-guess boards have grades. */
export function scoreFilterOf(
  { show, flags }: NonNullable<Route['query']>,
  category: string,
): ScoreFilter {
  const grade = GRADES.find((each) => each === show && hasGrades(category));
  return { grade, noFlags: flags === 'none' };
}

function hasGrades(category: string): boolean {
  return categoryOf(category).deal === 'no-guess';
}

export function CategoryScores(props: ScoresProps): JSX.Element {
  return (
    <>
      <Records {...props} />
      <Scores {...props} />
    </>
  );
}

function Records({ lists }: ScoresProps): JSX.Element {
  const records = useMemo(() => recordsOf(lists.all), [lists]);
  const { game } = records.time!;
  const holder = { name: lists.nameOf(game.playerId), date: formatPlayed(game) };
  const nameOf = (best: Best): JSX.Element => (
    <small>
      <bdi>{lists.nameOf(best.game.playerId)}</bdi>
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

function Scores({ lists, action }: ScoresProps): JSX.Element {
  const { query, choose } = useQuery();
  const { category, wins } = lists;
  const view = query.view === 'players' ? 'players' : 'wins';
  const { grade, noFlags } = scoreFilterOf(query, category);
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
        {hasGrades(category) && (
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
      {wins.length === 0 ? (
        <NoMatch />
      ) : view === 'wins' ? (
        <Wins lists={lists} action={action} />
      ) : (
        <Standings lists={lists} isFiltered={noFlags || grade !== undefined} />
      )}
    </section>
  );
}

function Wins({ lists, action }: ScoresProps): JSX.Element {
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
        label={say('scores.bestTimes', { category: categoryName(lists.category) })}
        columns={[
          rankColumn(),
          playerColumn(lists),
          timeColumn(),
          ...(['bbbv', 'bbbvPerSecond', 'ioe'] as const).map(metricColumn),
          dateColumn(),
          marksColumn(),
          ...(action ? [action] : []),
        ]}
        rows={lists.wins}
        sorting={sorting('time')}
        isCurrent={({ id }) => id === query.game}
      />
    </div>
  );
}

/** A filter leaves out losses too, and would make runs of wins that never were. */
function Standings({ lists, isFiltered }: ScoresProps & { isFiltered: boolean }): JSX.Element {
  const sorting = useQuery().sorting('time');
  const feats = isFiltered ? ONE_GAME_FEATS : FEATS;
  const feat = feats.find((each) => sorting.order.endsWith(each)) ?? 'time';
  const rows = useMemo(
    () =>
      rankBy(feat, lists.standings).map((standing, index) => ({ ...standing, rank: index + 1 })),
    [lists, feat],
  );
  return (
    <Table<(typeof rows)[number]>
      cards
      label={say('scores.standings', { category: categoryName(lists.category) })}
      columns={[rankColumn(), playerColumn(lists), ...feats.map(featColumn)]}
      rows={rows}
      sorting={sorting}
    />
  );
}
