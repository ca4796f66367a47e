import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Attempt } from '../../../formats/attempt.ts';
import { CHAPTERS, lessonOf } from '../../../training/course.ts';
import { ratingOf } from '../../../training/rating.ts';
import { bestRush, lessonsDone } from '../../../training/record.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { LessonCover } from '../../widgets/lesson-cover.tsx';
import { NextCard } from './next-card.tsx';
import { TabbedPage } from './page.tsx';
import { formatRating } from './rating-figure.tsx';
import { lessonRoute, MISTAKES, PUZZLES, RUSH } from './routes.ts';
import './home.css';

export function Home({ log }: { log: readonly Attempt[] }): JSX.Element {
  const rating = useMemo(() => formatRating(ratingOf(log)), [log]);
  const best = bestRush(log);
  const done = lessonsDone(log);
  return (
    <TabbedPage>
      <div class="learn-top">
        <NextCard log={log} />
        <nav class="learn-modes" aria-label={say('learn.practice')}>
          <Mode to={PUZZLES} icon="hint" name={say('puzzles.name')}>
            {say('rating.line', { rating })}
          </Mode>
          <Mode to={RUSH} icon="clock" name={say('rush.name')}>
            {best > 0 ? say('rush.best', { best }) : say('rush.length')}
          </Mode>
          <Mode to={MISTAKES} icon="undo" name={say('mistakes.name')}>
            {say('mistakes.from')}
          </Mode>
        </nav>
      </div>
      {CHAPTERS.map(({ name, lessons }) => {
        const count = lessons.filter((id) => done.has(id)).length;
        return (
          <section key={name} class="card chapter" aria-label={say(name)}>
            <header>
              <h3>{say(name)}</h3>
              <span class={count === lessons.length ? 'badge good' : 'badge'}>
                {say('chapter.done', { count, total: lessons.length })}
              </span>
            </header>
            <ol>
              {lessons.map((id) => (
                <li key={id}>
                  <Link to={lessonRoute(id)}>
                    <LessonCover lesson={id} side={72} />
                    {say(lessonOf(id).name)}
                    {done.has(id) && (
                      <span class="tick" role="img" aria-label={say('lesson.done')}>
                        <Icon name="check" />
                      </span>
                    )}
                  </Link>
                </li>
              ))}
            </ol>
          </section>
        );
      })}
    </TabbedPage>
  );
}

interface ModeProps {
  to: Route;
  icon: IconName;
  name: string;
  children: string;
}

function Mode({ to, icon, name, children }: ModeProps): JSX.Element {
  return (
    <Link to={to} class="card">
      <Icon name={icon} />
      <b>{name}</b>
      <small>{children}</small>
    </Link>
  );
}
