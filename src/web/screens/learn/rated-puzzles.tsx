import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Puzzle as Dealt } from '../../../patterns/puzzle.ts';
import { isThemeId, THEME, type ThemeId } from '../../../patterns/themes.ts';
import { ratingOf } from '../../../training/rating.ts';
import { dueThemes } from '../../../training/schedule.ts';
import { useData } from '../../data/data.ts';
import type { Training } from '../../data/use-training.ts';
import { say } from '../../platform/language.ts';
import { randomId } from '../../platform/random-id.ts';
import { Awaited } from './page.tsx';
import { AboutPuzzle, LessonNote } from './puzzle-parts.tsx';
import { Puzzle } from './puzzle.tsx';
import { RatingFigure } from './rating-figure.tsx';
import { useKept } from './use-kept.ts';
import { useQueue } from './use-queue.ts';

/** The id is the attempt's, so a puzzle counts once however often its page is loaded. */
interface Turn {
  readonly id: string;
  readonly puzzle: Dealt;
}

/** Puzzles near the player's rating: of one theme, or mixed, with missed themes as they fall due. */
export function RatedPuzzles({
  theme,
  training,
}: {
  theme?: ThemeId;
  training: Training;
}): JSX.Element {
  const { background } = useData();
  const { log, record } = training;
  const rating = useMemo(() => ratingOf(log), [log]);
  const [kept, keep] = useKept<Turn>();

  async function deal(cancel: AbortSignal, after?: Turn): Promise<Turn | undefined> {
    const due = dueThemes(log, Date.now()).filter(isThemeId);
    const id = randomId();
    const order = {
      theme: theme ?? due.find((each) => each !== after?.puzzle.theme),
      near: rating.value,
      seed: id,
    };
    const puzzle = await background.run((tasks) => tasks.dealPuzzle(order), cancel);
    return puzzle && { id, puzzle };
  }
  const { current, state, advance } = useQueue(deal, kept);
  useLayoutEffect(() => keep(current), [current]);
  const attempt = log.findLast(({ id }) => id === current?.id);
  const before = useMemo(
    () => attempt && ratingOf(log.filter((each) => each !== attempt)),
    [attempt?.id],
  );
  if (!current) return <Awaited retry={state === 'failed' && advance} />;

  const { id, puzzle } = current;
  const detail =
    theme || attempt ? (
      <LessonNote theme={puzzle.theme} isNamed={theme !== undefined} />
    ) : (
      <small>{say('puzzles.mixed')}</small>
    );
  return (
    <Puzzle
      question={puzzle}
      heading={{
        title: say(theme ? THEME[theme].name : 'puzzles.name'),
        detail,
        figure: <RatingFigure rating={rating} before={before} />,
      }}
      onResult={(solved) =>
        record({
          id,
          kind: 'puzzle',
          theme: puzzle.theme,
          solved,
          rating: Math.round(puzzle.rating),
        })
      }
      onward={{ label: say('puzzle.next'), run: advance }}
      about={<AboutPuzzle puzzle={puzzle} isRated />}
    />
  );
}
