import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GRADE_NAMES } from '../ui/grades.ts';
import { board } from './main-board.ts';
import { cancelSearch, playOrdinary, searchAgain, wantedGrade } from './no-guess.ts';
import { search } from './search-state.ts';
import '../ui/lists.css';

/** A slow search's progress, or the choice after a failed one. */
export function SearchCover(): JSX.Element {
  const state = search.value;
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cover.current?.querySelector('button')?.focus(), [state?.stage]);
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
  const grade = wantedGrade();
  return (
    <div ref={cover} class="cover">
      {state?.stage === 'slow' ? (
        <div class="card stack">
          <label>
            Looking for a no-guess board…
            <progress value={state.spent} />
          </label>
          {choice('Cancel', cancelSearch)}
        </div>
      ) : (
        <div class="card stack">
          <p role="alert">
            The search for a no-guess board failed.{' '}
            {grade
              ? `The grade ${GRADE_NAMES[grade]} may be rare at this size.`
              : 'Another size, or fewer mines, may help.'}
          </p>
          {choice('Search again', () => searchAgain(grade))}
          {grade && choice('Take any grade', () => searchAgain(undefined))}
          {choice('Play an ordinary board', playOrdinary)}
          {choice('Cancel', cancelSearch)}
        </div>
      )}
    </div>
  );
}
