import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GRADE_NAMES } from '../../widgets/grades.ts';
import type { NoGuessSearch } from '../../session/no-guess-search.ts';
import { usePlay } from '../../session/play-area.ts';
import '../../ui/lists.css';

/** A slow search's progress, or the choice after a failed one. */
export function SearchCover({ search }: { search: NoGuessSearch }): JSX.Element {
  const { controller, board } = usePlay();
  const state = search.stage.value;
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cover.current?.querySelector('button')?.focus(), [state.name]);
  const choice = (label: string, run: () => void): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        run();
        board.focus();
      }}
    >
      {label}
    </button>
  );
  const { grade } = search;
  return (
    <div ref={cover} class="cover">
      {state.name === 'slow' ? (
        <div class="card stack">
          <label>
            Looking for a no-guess board…
            <progress value={state.spent} />
          </label>
          {choice('Cancel', () => search.end())}
        </div>
      ) : (
        <div class="card stack">
          <p role="alert">
            The search for a no-guess board failed.{' '}
            {grade
              ? `The grade ${GRADE_NAMES[grade]} may be rare at this size.`
              : 'Another size, or fewer mines, may help.'}
          </p>
          {choice('Search again', () => search.runAgain(grade))}
          {grade && choice('Take any grade', () => search.runAgain(undefined))}
          {choice('Play an ordinary board', () => controller.playOrdinary())}
          {choice('Cancel', () => search.end())}
        </div>
      )}
    </div>
  );
}
