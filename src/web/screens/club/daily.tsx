import type { JSX } from 'preact';
import type { Daily } from '../../../club/answers.ts';
import { DAILY_SIZES } from '../../../core/daily-kind.ts';
import { addDays } from '../../../scoring/days.ts';
import { useData } from '../../data/data.ts';
import { describeSize, formatTime } from '../../platform/format.ts';
import { say, translator } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Table } from '../../ui/table.tsx';
import { DAILY_NAMES } from '../../widgets/categories.ts';
import { formatDay } from '../../widgets/dates.ts';
import { useQuery } from '../../widgets/scores/use-query.ts';
import { nameColumn, placeColumn } from './columns.tsx';
import { Answered, ClubPage } from './frame.tsx';
import { gameRoute, reviewRoute } from './routes.ts';
import { useAct, useAnswer, useMembership } from './use-club.ts';

/** The club's own boards of the day, which are not those of Daily. `?day` shows an earlier one. */
export function DailyPage(): JSX.Element {
  const { query, choose } = useQuery();
  const answer = useAnswer((call) => call('dailies', { day: query.day }), [query.day], 'scores');
  return (
    <ClubPage>
      <Answered from={answer}>
        {({ day, today, closesAt, dailies }) => (
          <>
            <div class="card club-day">
              <IconButton
                icon="back"
                label={say('club.dayBefore')}
                onClick={() => choose({ day: addDays(day, -1) })}
              />
              <div>
                <h3>{day === today ? say('daily.today') : formatDay(day)}</h3>
                {day === today && (
                  <small>
                    {say('club.daily.remark', {
                      time: translator().date(closesAt, { timeStyle: 'short' }),
                    })}
                  </small>
                )}
              </div>
              <IconButton
                icon="forward"
                label={say('club.dayAfter')}
                disabled={day >= today}
                onClick={() => choose({ day: addDays(day, 1) })}
              />
            </div>
            <div class="club-halves">
              {dailies.toReversed().map((daily) => (
                <DailyCard key={daily.kind} daily={daily} isOpen={day === today} />
              ))}
            </div>
          </>
        )}
      </Answered>
    </ClubPage>
  );
}

function DailyCard({ daily, isOpen }: { daily: Daily; isOpen: boolean }): JSX.Element {
  const { navigate } = useUi();
  const { settings } = useData();
  const { call, member } = useMembership();
  const act = useAct();
  const { kind, mine, results } = daily;
  const name = say(DAILY_NAMES[kind]);
  const action = say(mine ? 'daily.continue' : 'daily.play');

  async function play(): Promise<void> {
    const { id } = await call('playDaily', { kind, questionMarks: settings.value.questionMarks });
    navigate(gameRoute(id));
  }

  const rows = results.map((result, index) => ({
    ...result,
    place: result.outcome === 'won' ? index + 1 : null,
  }));
  return (
    <section class="card sheet stack" aria-label={name}>
      <div class="club-heading">
        <div>
          <h3>{name}</h3>
          <small>{describeSize(DAILY_SIZES[kind])}</small>
        </div>
        {isOpen && (mine?.outcome ?? 'unfinished') === 'unfinished' && (
          <button
            type="button"
            class="primary"
            aria-label={say('daily.action', { action, board: name })}
            onClick={() => act(play)}
          >
            {action}
          </button>
        )}
      </div>
      {rows.length === 0 ? (
        <p class="club-note">{say('club.daily.nobody')}</p>
      ) : (
        <Table<(typeof rows)[number]>
          label={name}
          rows={rows}
          limit={10}
          isCurrent={(row) => row.member === member.value.id}
          columns={[
            placeColumn(),
            nameColumn(),
            { id: 'result', name: say('column.outcome'), numeric: true, cell: Outcome },
          ]}
        />
      )}
    </section>
  );
}

function Outcome({ outcome, timeMs, game }: Daily['results'][number]): JSX.Element | string {
  const text =
    outcome === 'won'
      ? formatTime(timeMs)
      : say(outcome === 'lost' ? 'column.lost' : 'column.abandoned');
  return game ? <Link to={reviewRoute(game)}>{text}</Link> : text;
}
