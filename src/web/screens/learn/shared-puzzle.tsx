import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useEngine } from '../../data/use-engine.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Empty } from '../../ui/empty.tsx';
import { Link } from '../../ui/link.tsx';
import { Awaited, Page } from './page.tsx';
import { AboutPuzzle, LessonNote } from './puzzle-parts.tsx';
import { Puzzle } from './puzzle.tsx';
import { PUZZLES } from './routes.ts';

/** A puzzle from a link. It counts for nothing, since the player may have seen its answer. */
export function SharedPuzzle({ text }: { text: string }): JSX.Element {
  const { navigate } = useUi();
  const { result, retry } = useEngine((tasks) => tasks.readPuzzle(text), [text]);
  const [isAnswered, setAnswered] = useState(false);
  if (!result) return <Awaited retry={retry} />;
  if ('fault' in result) {
    return (
      <Page>
        <Empty icon="hint" text={say('puzzle.badLink', { cause: result.fault })}>
          <Link class="button primary large" to={PUZZLES}>
            {say('next.puzzles.go')}
          </Link>
        </Empty>
      </Page>
    );
  }
  return (
    <Puzzle
      question={result}
      heading={{
        title: say('puzzle.shared'),
        detail: isAnswered && <LessonNote theme={result.theme} />,
      }}
      onResult={() => setAnswered(true)}
      onward={{ label: say('puzzle.more'), run: () => navigate(PUZZLES) }}
      about={<AboutPuzzle puzzle={result} />}
    />
  );
}
