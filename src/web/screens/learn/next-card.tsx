import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Attempt } from '../../../formats/attempt.ts';
import { message, type Message, type MessageId } from '../../../messages/message.ts';
import { THEME } from '../../../patterns/themes.ts';
import { lessonOf, type LessonId } from '../../../training/course.ts';
import { LATEST_LOSSES, nextUp, type NextUp } from '../../../training/next-up.ts';
import { useData } from '../../data/data.ts';
import { readSummaries } from '../../data/storage/history.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useStored } from '../../data/use-stored.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { Link } from '../../ui/link.tsx';
import { LessonCover } from '../../widgets/lesson-cover.tsx';
import { drillRoute, lessonRoute, PUZZLES } from './routes.ts';

interface Advice {
  readonly cover: LessonId;
  readonly title: MessageId;
  readonly reason: Message;
  readonly action: MessageId;
  readonly to: Route;
}

/** The one thing to do next. It waits for all its evidence, so as not to change under a finger. */
export function NextCard({ log }: { log: readonly Attempt[] }): JSX.Element {
  const next = useNextUp(log);
  if (!next) return <section class="card next-up" aria-label={say('next.name')} aria-busy />;
  const { cover, title, reason, action, to } = adviceFor(next);
  return (
    <section class="card next-up" aria-label={say('next.name')}>
      <LessonCover lesson={cover} side={96} />
      <div>
        <h3>{say(title)}</h3>
        <p>{say(reason)}</p>
      </div>
      <Link class="button primary large" to={to}>
        {say(action)}
      </Link>
    </section>
  );
}

/** Where games cannot be read or reviewed, it goes by the log alone. */
function useNextUp(log: readonly Attempt[]): NextUp | undefined {
  const { playerId } = useData().settings.value;
  const { data: all, fault } = useStored(readSummaries);
  const games = useMemo(() => all?.filter((game) => game.playerId === playerId) ?? [], [all]);
  const lost = games.filter(({ outcome }) => outcome === 'lost').slice(-LATEST_LOSSES);
  const ids = lost.map(({ id }) => id);
  const { result: digests, retry } = useEngine(
    ids.length > 0 && ((tasks) => tasks.digestsOf(ids)),
    [ids.join()],
    'background',
  );
  if (!(all ?? fault) || (ids.length > 0 && !digests && !retry)) return undefined;
  const losses = lost.map(({ id, finishedAt }) => {
    const missed = digests?.find((digest) => digest.id === id)?.missedThemes ?? [];
    return { finishedAt, missed: missed.map(({ theme }) => theme) };
  });
  const hasWon = games.some(({ outcome }) => outcome === 'won');
  return nextUp({ log, losses, hasWon, now: Date.now() });
}

function adviceFor(next: NextUp): Advice {
  if (next.kind === 'puzzles') {
    const reason = message('next.puzzles');
    return {
      cover: 'chain',
      title: 'puzzles.name',
      reason,
      action: 'next.puzzles.go',
      to: PUZZLES,
    };
  }
  if (next.kind === 'lesson') {
    const { id, name, idea } = lessonOf(next.lesson);
    const reason = message(idea);
    return { cover: id, title: name, reason, action: 'next.lesson', to: lessonRoute(id) };
  }
  const { theme } = next;
  const reason =
    next.kind === 'due'
      ? message('next.due')
      : message('next.weakness', { count: next.count, losses: next.losses });
  return {
    cover: theme,
    title: THEME[theme].name,
    reason,
    action: 'next.drill',
    to: drillRoute(theme),
  };
}
