import type { JSX } from 'preact';
import { isThemeId } from '../../../patterns/themes.ts';
import { LESSON_IDS } from '../../../training/course.ts';
import { useData } from '../../data/data.ts';
import { useTraining, type Training } from '../../data/use-training.ts';
import { useUi } from '../../ui/context.ts';
import { Home } from './home.tsx';
import { LessonScreen } from './lesson-screen.tsx';
import { Mistakes } from './mistakes.tsx';
import { Page } from './page.tsx';
import { RatedPuzzles } from './rated-puzzles.tsx';
import { RushScreen } from './rush-screen.tsx';
import { SharedPuzzle } from './shared-puzzle.tsx';
import { ThemeTable } from './theme-table.tsx';

/** A change of player starts the page afresh, so that nothing half done passes to another. */
export function LearnScreen(): JSX.Element {
  const { playerId } = useData().settings.value;
  const training = useTraining();
  return training ? <CurrentPage key={playerId} training={training} /> : <Page />;
}

/** An address that names no page, lesson or theme gets the course. */
function CurrentPage({ training }: { training: Training }): JSX.Element {
  const { part = '', query } = useUi().route.value;
  const [page, name = ''] = part.split('/');
  const lesson = LESSON_IDS.find((id) => id === name);
  if (page === 'lesson' && lesson) return <LessonScreen id={lesson} training={training} />;
  if (page === 'drill' && isThemeId(name)) return <RatedPuzzles theme={name} training={training} />;
  if (page === 'puzzles') return <RatedPuzzles training={training} />;
  if (page === 'puzzle') return <SharedPuzzle key={query?.p} text={query?.p ?? ''} />;
  if (page === 'mistakes') return <Mistakes key={JSON.stringify(query)} training={training} />;
  if (page === 'rush') return <RushScreen training={training} />;
  return page === 'themes' ? <ThemeTable log={training.log} /> : <Home log={training.log} />;
}
