import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { recordsOf, standingsOf } from '../../../scoring/bests.ts';
import { rank, setsTime } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Table } from '../../ui/table.tsx';
import { dateColumn, playerColumn, timeColumn } from '../../widgets/columns.tsx';
import { CategoryScores, scoreFilterOf } from '../../widgets/scores/category-scores.tsx';
import { useQuery } from '../../widgets/scores/use-query.ts';
import { categoryColumn } from './category-column.tsx';
import { NothingYet } from './nothing-yet.tsx';
import type { Selection } from './selection.ts';

/** Every player's scores in one category, or each category's record. */
export function Scoreboard(selection: Selection): JSX.Element {
  const { games, category } = selection;
  if (!games.some(setsTime)) return <NothingYet text="scores.empty" />;
  if (!category) return <AllRecords {...selection} />;
  return <OneCategory {...selection} category={category} />;
}

function OneCategory({ history, games, category }: Selection & { category: string }): JSX.Element {
  const { grade, noFlags } = scoreFilterOf(useQuery().query, category);
  const lists = useMemo(() => {
    const listed = games.filter(
      (game) => (!grade || game.grade === grade) && (!noFlags || game.noFlags),
    );
    const nameOf = (id: string): string => history.nameOf(id);
    return {
      category,
      all: standingsOf(games),
      standings: standingsOf(listed),
      wins: rank(listed),
      nameOf,
    };
  }, [games, grade, noFlags]);
  return <CategoryScores lists={lists} />;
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
