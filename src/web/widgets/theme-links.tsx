// Ways from a pattern that a game has shown to its lesson and its drill.

import type { JSX } from 'preact';
import { THEME, type ThemeId } from '../../patterns/themes.ts';
import { say } from '../platform/language.ts';
import { Link } from '../ui/link.tsx';
import { drillRoute, lessonRoute } from './learn-routes.ts';

interface Props {
  theme: ThemeId;
  class?: string;
}

/** The theme's name, which leads to its lesson. */
export function LessonLink({ theme, ...rest }: Props): JSX.Element {
  const name = say(THEME[theme].name);
  return (
    <Link to={lessonRoute(theme)} aria-label={say('pattern.lesson', { name })} {...rest}>
      {name}
    </Link>
  );
}

export function DrillLink({ theme, ...rest }: Props): JSX.Element {
  const label = say('pattern.drillOf', { name: say(THEME[theme].name) });
  return (
    <Link to={drillRoute(theme)} aria-label={label} {...rest}>
      {say('pattern.drill')}
    </Link>
  );
}
