import type { JSX } from 'preact';
import { categoryOf, type Summary } from '../../../scoring/summary.ts';
import type { Call } from '../../data/club/api.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { Empty } from '../../ui/empty.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Segments } from '../../ui/segments.tsx';
import { Select } from '../../ui/select.tsx';
import type { Column } from '../../ui/table.tsx';
import { categoryName, sortCategories } from '../../widgets/categories.ts';
import {
  CategoryScores,
  scoreFilterOf,
  type ScoreLists,
} from '../../widgets/scores/category-scores.tsx';
import { useQuery } from '../../widgets/scores/use-query.ts';
import { askFor, type Period } from './category.ts';
import { Answered, ClubPage } from './frame.tsx';
import { HOME } from './routes.ts';
import { useAnswer, useMembership } from './use-club.ts';
import { useConfirm } from './use-confirm.tsx';

interface Scoreboard {
  readonly keys: readonly string[];
  /** Absent if the period has no scores. */
  readonly lists?: ScoreLists;
}

/** The scoreboard of Progress, for the whole club. */
export function ScoresPage(): JSX.Element {
  const { query, choose } = useQuery();
  const period = query.period === 'week' ? 'week' : 'all';
  const answer = useAnswer(
    (call) => fetchScoreboard(call, period, query),
    [period, query.category, query.show, query.flags],
    'scores',
  );
  const strikeColumn = useStrikeColumn();
  return (
    <ClubPage>
      <Answered from={answer}>
        {({ keys, lists }) => (
          <div class="score-page">
            <div class="row choosers">
              {lists && (
                <Select
                  bare
                  label={say('column.category')}
                  options={keys.map((key) => ({ value: key, label: categoryName(key) }))}
                  value={lists.category}
                  onChange={(category) => choose({ category, show: undefined })}
                />
              )}
              <Segments
                label={say('club.period')}
                options={[
                  { value: 'all', label: say('club.allTime') },
                  { value: 'week', label: say('club.thisWeek') },
                ]}
                value={period}
                onChange={(chosen) => choose({ period: chosen })}
              />
            </div>
            {lists ? <CategoryScores lists={lists} action={strikeColumn(lists)} /> : <NoScores />}
          </div>
        )}
      </Answered>
    </ClubPage>
  );
}

/** With no category wished for, or one that has no scores, it takes the most played. */
async function fetchScoreboard(
  call: Call,
  period: Period,
  query: NonNullable<Route['query']>,
): Promise<Scoreboard> {
  const keys = (await call('categories', { period })).categories.map(({ key }) => key);
  const category = keys.find((key) => key === query.category) ?? keys[0];
  if (!category) return { keys };
  const { grade, noFlags } = scoreFilterOf(query, category);
  const whole = askFor(categoryOf(category), period);
  const filtered = { ...whole, grade, noFlags: noFlags ? ('true' as const) : undefined };
  const everyone = call('standings', whole);
  const [{ standings: all }, { standings }, { scores: wins }] = await Promise.all([
    everyone,
    (grade ?? noFlags) ? call('standings', filtered) : everyone,
    call('scores', { ...filtered, each: 'all' }),
  ]);
  if (!all.some(({ time }) => time)) return { keys };
  const names = new Map([...all, ...wins].map(({ playerId, name }) => [playerId, name]));
  const nameOf = (id: string): string => names.get(id) ?? '';
  return { keys: sortCategories(keys), lists: { category, all, standings, wins, nameOf } };
}

function useStrikeColumn(): (lists: ScoreLists) => Column<Summary> | undefined {
  const membership = useMembership();
  const confirm = useConfirm();

  function ask({ id, timeMs }: Summary, name: string): void {
    async function strike(): Promise<void> {
      await membership.call('strike', { game: id });
      membership.noteChange('scores');
    }
    confirm('club.strike', say('club.strike.text', { name, time: formatTime(timeMs) }), strike);
  }

  if (!membership.member.value.isHost) return () => undefined;
  return ({ nameOf }) => ({
    id: 'strike',
    name: say('club.strike'),
    place: 'action',
    cell: (win) => (
      <IconButton
        icon="trash"
        label={say('club.strike')}
        onClick={() => ask(win, nameOf(win.playerId))}
      />
    ),
  });
}

function NoScores(): JSX.Element {
  return (
    <div class="card">
      <Empty icon="chart" text={say('club.noScores')}>
        <Link to={HOME} class="button primary large">
          {say('progress.play')}
        </Link>
      </Empty>
    </div>
  );
}
