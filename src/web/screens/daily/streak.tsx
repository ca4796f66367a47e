import type { JSX } from 'preact';
import { DAILY_KINDS } from '../../../core/daily-kind.ts';
import { currentDailyStreak, longestDailyStreak } from '../../../scoring/streak.ts';
import { say } from '../../platform/language.ts';
import { Say } from '../../ui/say.tsx';
import { markOfDay, type Dailies } from './dailies.ts';
import { Flame } from './pictures.tsx';

export function Streak({ dailies, today }: { dailies: Dailies; today: string }): JSX.Element {
  const hasAttemptLeft = DAILY_KINDS.some((kind) => !dailies.stateOf(today, kind).isSpent);
  const count = currentDailyStreak(dailies.games, today, hasAttemptLeft);
  const longest = longestDailyStreak(dailies.games);
  const isSettled = !hasAttemptLeft || markOfDay(dailies, today) === 'won';
  const advice = count > 0 ? 'daily.keepStreak' : 'daily.startStreak';
  return (
    <div class={count > 0 ? 'streak alight' : 'streak'}>
      <Flame />
      <div>
        <p>
          <Say
            id="daily.streak"
            values={{ count }}
            tags={{ b: (figure) => <b class="hero">{figure}</b> }}
          />
        </p>
        <small>{say(isSettled ? 'daily.comeBack' : advice)}</small>
      </div>
      {longest > count && <span class="badge">{say('daily.longest', { count: longest })}</span>}
    </div>
  );
}
