import type { JSX } from 'preact';
import type { Puzzle } from '../../../patterns/puzzle.ts';
import { THEME, type ThemeId } from '../../../patterns/themes.ts';
import { addressOf } from '../../platform/address.ts';
import { say } from '../../platform/language.ts';
import { copyText } from '../../ui/clipboard.tsx';
import { useUi } from '../../ui/context.ts';
import { Link } from '../../ui/link.tsx';
import { lessonRoute, sharedRoute } from './routes.ts';

/** Any finer, and an estimate would pass for a measurement. */
const RATING_GRAIN = 50;

/** It names the theme, unless the heading does. */
export function LessonNote({ theme, isNamed }: { theme: ThemeId; isNamed?: boolean }): JSX.Element {
  return (
    <small>
      <Link to={lessonRoute(theme)}>
        {say(isNamed ? 'puzzle.openLesson' : 'puzzle.lesson', { name: say(THEME[theme].name) })}
      </Link>
    </small>
  );
}

export function AboutPuzzle({
  puzzle,
  isRated,
}: {
  puzzle: Puzzle;
  isRated?: boolean;
}): JSX.Element {
  const ui = useUi();
  const rating = Math.round(puzzle.rating / RATING_GRAIN) * RATING_GRAIN;
  function share(): void {
    const link = addressOf(sharedRoute(puzzle));
    ui.attempt(copyText(ui, 'link', link));
  }
  return (
    <div class="about-puzzle">
      <p>{say(isRated ? 'puzzle.rated' : 'puzzle.unrated', { rating })}</p>
      <button type="button" onClick={share}>
        {say('puzzle.share')}
      </button>
    </div>
  );
}
