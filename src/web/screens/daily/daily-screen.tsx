import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { DAILY_KINDS, type DailyKind } from '../../../core/daily-kind.ts';
import { addDays, isDay } from '../../../scoring/days.ts';
import { useStored } from '../../data/use-stored.ts';
import { localDay } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useUi } from '../../ui/context.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Screen } from '../../ui/screen.tsx';
import { formatDay } from '../../widgets/dates.ts';
import { BoardRow } from './board-row.tsx';
import { Calendar, FIRST_DAY } from './calendar.tsx';
import { markOf, NO_DAILIES, readDailies, type BoardState, type Dailies } from './dailies.ts';
import { StartNote } from './pictures.tsx';
import { startDaily } from './start-daily.ts';
import { Streak } from './streak.tsx';
import { useToday } from '../../widgets/use-today.ts';
import './daily.css';

/** A smaller screen cannot show the large board whole at a comfortable size. */
const LARGE_NEEDS_PX = 500;

/** `?day=2026-12-25` shows a past day. */
export function DailyScreen(): JSX.Element {
  const { route, navigate } = useUi();
  const { data, fault } = useStored(readDailies);
  const today = useToday();
  const wanted = route.value.query?.day ?? '';
  const day = isDay(wanted) && wanted >= FIRST_DAY && wanted < today ? wanted : today;
  const card = useRef<HTMLElement>(null);

  function show(chosen: string): void {
    navigate(
      { screen: 'daily', query: { day: chosen === today ? undefined : chosen } },
      { replace: true },
    );
    card.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <Screen title={say('place.daily')} size="wide">
      <Loaded from={{ data: fault ? NO_DAILIES : data }}>
        {(dailies) => (
          <div class="daily">
            <section
              ref={card}
              class="card sheet day"
              aria-label={formatDay(day, { dateStyle: 'full' })}
            >
              <Day {...{ dailies, day, today, show }} />
            </section>
            <Calendar {...{ dailies, day, today, show }} />
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

interface DayProps {
  dailies: Dailies;
  day: string;
  today: string;
  show: (day: string) => void;
}

function Day({ dailies, day, today, show }: DayProps): JSX.Element {
  const play = usePlay();
  const isStarting = useSignal(false);
  const isToday = day === today;
  const isPhone = Math.min(innerWidth, innerHeight) < LARGE_NEEDS_PX;
  const kinds = isPhone ? DAILY_KINDS.toReversed() : DAILY_KINDS;
  const stateOf = (kind: DailyKind, on = day): BoardState => dailies.stateOf(on, kind);
  const unfinished = kinds.find((kind) => stateOf(kind).unfinished);
  const won = kinds.find((kind) => markOf(stateOf(kind)) === 'won');
  const leading = unfinished ?? won ?? kinds.find((kind) => !stateOf(kind).isSpent) ?? kinds[0];
  const yesterday = addDays(today, -1);
  const leftOver =
    isToday && kinds.find((kind) => markOf(stateOf(kind, yesterday)) === 'unfinished');

  function start(on: string, kind: DailyKind): void {
    if (isStarting.value) return;
    isStarting.value = true;
    play.ui.attempt(startDaily(play, on, kind).finally(() => (isStarting.value = false)));
  }

  return (
    <>
      <div class="day-title">
        <h3>{isToday ? say('daily.today') : formatDay(day, { weekday: 'long' })}</h3>
        <small>{formatDay(day, { dateStyle: 'long' })}</small>
        {!isToday && (
          <button type="button" class="link" onClick={() => show(today)}>
            {say('daily.toToday')}
          </button>
        )}
      </div>
      <Streak {...{ dailies, day, isToday }} />
      <ul>
        {kinds.map((kind) => (
          <BoardRow
            key={kind}
            {...{ dailies, kind, isToday }}
            state={stateOf(kind)}
            main={kind !== leading ? undefined : kind === won ? 'share' : 'start'}
            // Midnight may have passed since the page last looked.
            onStart={() =>
              start(isToday && !stateOf(kind).unfinished ? localDay(Date.now()) : day, kind)
            }
          />
        ))}
      </ul>
      {leftOver && (
        <button type="button" onClick={() => start(yesterday, leftOver)}>
          {say('daily.finishYesterday')}
        </button>
      )}
      <StartNote text={isToday ? 'daily.start' : 'daily.startPast'} />
    </>
  );
}
