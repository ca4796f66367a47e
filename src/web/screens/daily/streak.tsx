import type { JSX } from 'preact';
import { DAILY_KINDS } from '../../../core/daily-kind.ts';
import { currentDailyStreak, longestDailyStreak } from '../../../scoring/streak.ts';
import { say } from '../../platform/language.ts';
import { Say } from '../../ui/say.tsx';
import { markOfDay, type Dailies } from './dailies.ts';
import { Flame } from './pictures.tsx';

/** As it stands today, or as it stood at the end of a past day. */
export function Streak({
  dailies,
  day,
  isToday,
}: {
  dailies: Dailies;
  day: string;
  isToday: boolean;
}): JSX.Element {
  const hasAttemptLeft = isToday && DAILY_KINDS.some((kind) => !dailies.stateOf(day, kind).isSpent);
  const count = currentDailyStreak(dailies.games, day, hasAttemptLeft);
  const longest = longestDailyStreak(dailies.games);
  const isSettled = !hasAttemptLeft || markOfDay(dailies, day) === 'won';
  const advice = count > 0 ? 'daily.keepStreak' : 'daily.startStreak';
  return (
    <div class={count > 0 ? 'streak alight' : 'streak'}>
      <Flame />
      <div>
        <p>
          <span>
            {' '}
            <Say
              id="daily.streak"
              values={{ count }}
              tags={{ b: (figure) => <b class="hero">{figure}</b> }}
            />
          </span>
          {longest > count && <span class="badge">{say('daily.longest', { count: longest })}</span>}
        </p>
        {isToday && <small>{say(isSettled ? 'daily.comeBack' : advice)}</small>}
      </div>
    </div>
  );
}
