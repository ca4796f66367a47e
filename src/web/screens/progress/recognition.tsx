import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LEAST_GAMES, type Recognition } from '../../../coach/recognition.ts';
import { THEME } from '../../../patterns/themes.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { useEngine } from '../../data/use-engine.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Link } from '../../ui/link.tsx';
import { Term } from '../../ui/term.tsx';
import { drillRoute } from '../../widgets/learn-routes.ts';
import { LessonLink } from '../../widgets/theme-links.tsx';

/** Older games would tell of a player who has since learnt. */
const LATEST_GAMES = 200;

/** How long each pattern takes the player, and the way to a drill of the slowest. */
export function RecognitionTimes({ games }: { games: readonly Summary[] }): JSX.Element {
  const ids = useMemo(
    () =>
      games
        .filter(({ ranked }) => ranked)
        .slice(-LATEST_GAMES)
        .map(({ id }) => id),
    [games],
  );
  const hasEnough = ids.length >= LEAST_GAMES;
  const { result, retry } = useEngine(
    hasEnough && (async (tasks) => ({ times: await tasks.recognitionIn(ids) })),
    [ids.join()],
    'background',
  );
  return (
    <section class="card sheet pattern-bars recognition" aria-label={say('recognition.title')}>
      <div class="row card-title">
        <h3>
          <Term meaning={say('recognition.meaning')}>{say('recognition.title')}</Term>
        </h3>
      </div>
      {result?.times ? (
        <Times {...result.times} />
      ) : retry ? (
        <button type="button" onClick={retry}>
          {say('action.tryAgain')}
        </button>
      ) : hasEnough && !result ? (
        <progress aria-label={say('recognition.title')} />
      ) : (
        <small>{say('recognition.tooFew', { count: LEAST_GAMES })}</small>
      )}
    </section>
  );
}

function Times({ oneNumberMs, patterns }: Recognition): JSX.Element {
  const slowest = patterns[0]!;
  const longestMs = Math.max(slowest.ms, oneNumberMs, 1);
  const bar = (ms: number): JSX.Element => (
    <dd class="bar" style={{ '--share': ms / longestMs }}>
      {formatTime(ms, 2)}
    </dd>
  );
  return (
    <>
      <dl>
        {patterns.map(({ theme, ms }) => (
          <div key={theme}>
            <dt>
              <LessonLink theme={theme} />
            </dt>
            {bar(ms)}
          </div>
        ))}
        <div class="baseline">
          <dt>{say('family.one-number')}</dt>
          {bar(oneNumberMs)}
        </div>
      </dl>
      <Link to={drillRoute(slowest.theme)} class="button primary">
        {say('pattern.drillOf', { name: say(THEME[slowest.theme].name) })}
      </Link>
    </>
  );
}
