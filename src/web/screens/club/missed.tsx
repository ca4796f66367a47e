import type { JSX } from 'preact';
import type { Room, Round } from '../../../club/answers.ts';
import { THEME } from '../../../patterns/themes.ts';
import { say } from '../../platform/language.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';
import { LessonCover } from '../../widgets/lesson-cover.tsx';
import { DrillLink, LessonLink } from '../../widgets/theme-links.tsx';
import { Answered } from './frame.tsx';
import { reviewRoute } from './routes.ts';
import { useAnswer } from './use-club.ts';

const MOST_PATTERNS = 3;
/** Of a pattern's picture, in pixels. */
const LEAST_SIDE = 128;

/** The patterns that showed a safe cell while racers guessed, over the match so far. */
export function MissedPatterns({ room, round }: { room: Room; round: Round }): JSX.Element {
  const answer = useAnswer((call) => call('missed', { room: room.id }), [round.id]);
  const side = Math.round(Math.max(Math.min(innerWidth / 4.5, innerHeight / 3), LEAST_SIDE));
  return (
    <Answered from={answer}>
      {({ missed }) =>
        missed.length === 0 ? (
          <Empty icon="check" text={say('race.noneMissed')} />
        ) : (
          <ol class="missed-patterns" aria-label={say('race.patterns')}>
            {missed.slice(0, MOST_PATTERNS).map(({ theme, count, racers, example }) => (
              <li key={theme}>
                <LessonCover lesson={theme} side={side} />
                <h3>
                  <LessonLink theme={theme} />
                </h3>
                <p>{say(THEME[theme].idea)}</p>
                <small>{say('race.missedBy', { count, racers })}</small>
                <div class="row">
                  <Link
                    to={reviewRoute(example.game, { before: String(example.index) })}
                    class="button"
                  >
                    {say('race.example')}
                  </Link>
                  <DrillLink theme={theme} class="button" />
                </div>
              </li>
            ))}
          </ol>
        )
      }
    </Answered>
  );
}
