import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isThemeId } from '../../../patterns/themes.ts';
import {
  LESSON_IDS,
  lessonOf,
  type Lesson,
  type LessonId,
  type ThemeBoard,
} from '../../../training/course.ts';
import { setUp } from '../../../training/exercise.ts';
import type { Picture } from '../../../training/first-steps.ts';
import { useEngine } from '../../data/use-engine.ts';
import type { Training } from '../../data/use-training.ts';
import { say } from '../../platform/language.ts';
import { randomId } from '../../platform/random-id.ts';
import { PLAY } from '../../platform/route.ts';
import { useUi } from '../../ui/context.ts';
import { Link } from '../../ui/link.tsx';
import type { Heading, Onward } from './bench.tsx';
import { LessonCover } from '../../widgets/lesson-cover.tsx';
import { ExercisePage } from './exercise-page.tsx';
import { Awaited, Page } from './page.tsx';
import { Puzzle } from './puzzle.tsx';
import { COURSE, drillRoute, lessonRoute, PUZZLES } from './routes.ts';
import { ShownPage } from './shown-page.tsx';

interface Frame {
  heading: Heading;
  onward: Onward;
}

/** The page is in the address, so a reload returns to it. One past the last is the lesson's end. */
export function LessonScreen({ id, training }: { id: LessonId; training: Training }): JSX.Element {
  const { route, navigate } = useUi();
  const lesson = useMemo(() => lessonOf(id), [id]);
  const count = lesson.pages.length;
  const asked = Number(route.value.query?.page);
  const isDone = training.log.some((each) => each.kind === 'lesson' && each.lesson === id);
  const number =
    Number.isInteger(asked) && asked >= 1 && asked <= count + Number(isDone) ? asked : 1;
  const page = lesson.pages[number - 1];
  const attemptId = useMemo(randomId, []);
  if (!page) return <LessonEnd lesson={lesson} />;

  function goOn(): void {
    if (number === count) training.record({ id: attemptId, kind: 'lesson', lesson: id });
    navigate({ ...lessonRoute(id), query: { page: String(number + 1) } }, { replace: true });
  }
  const isShown = 'steps' in page || ('isExample' in page && page.isExample);
  const label = number === count ? 'lesson.finish' : isShown ? 'lesson.try' : 'lesson.continue';
  const frame: Frame = {
    onward: { label: say(label), run: goOn },
    heading: {
      title: say(lesson.name),
      detail: (
        <progress value={number} max={count} aria-label={say('lesson.place', { number, count })} />
      ),
    },
  };
  if ('goal' in page) return <ExercisePage key={number} exercise={page} {...frame} />;
  if ('steps' in page) return <PicturePage key={number} picture={page} {...frame} />;
  if (page.isExample) return <Example board={page} {...frame} />;
  return <Puzzle question={page} {...frame} about={<p>{say(lesson.idea)}</p>} />;
}

function PicturePage({ picture, ...frame }: Frame & { picture: Picture }): JSX.Element {
  const position = useMemo(() => setUp(picture.drawing).position, [picture]);
  return <ShownPage position={position} steps={picture.steps} {...frame} />;
}

function Example({
  board: { position, theme },
  ...frame
}: Frame & { board: ThemeBoard }): JSX.Element {
  const { result: steps, retry } = useEngine(
    (tasks) => tasks.explainExample(position, theme),
    [position],
  );
  return steps ? <ShownPage {...{ position, steps }} {...frame} /> : <Awaited retry={retry} />;
}

function LessonEnd({ lesson: { id, name, idea } }: { lesson: Lesson }): JSX.Element {
  const next = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => actions.current?.querySelector('a')?.focus(), []);
  return (
    <Page>
      <LessonCover lesson={id} side={120} />
      <span class="badge good">{say('lesson.done')}</span>
      <h3>{say(name)}</h3>
      <p>{say(idea)}</p>
      <div ref={actions} class="learn-actions">
        <Link class="button primary large" to={next ? lessonRoute(next) : PUZZLES}>
          {next ? say('lesson.next', { name: say(lessonOf(next).name) }) : say('next.puzzles.go')}
        </Link>
        <Link class="button" to={isThemeId(id) ? drillRoute(id) : PLAY}>
          {say(isThemeId(id) ? 'next.drill' : 'learn.play')}
        </Link>
        <Link class="button" to={COURSE}>
          {say('learn.allLessons')}
        </Link>
      </div>
    </Page>
  );
}
