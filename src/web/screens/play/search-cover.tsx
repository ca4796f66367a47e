import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import type { NoGuessSearch } from '../../session/no-guess-search.ts';
import { usePlay } from '../../session/play-area.ts';
import '../../ui/lists.css';

/** A slow search's progress, or the choice after a failed one. */
export function SearchCover({ search }: { search: NoGuessSearch }): JSX.Element {
  const { controller, board } = usePlay();
  const state = search.stage.value;
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cover.current?.querySelector('button')?.focus(), [state.name]);
  const choice = (label: MessageId, run: () => void): JSX.Element => (
    <button
      type="button"
      onClick={() => {
        run();
        board.focus();
      }}
    >
      {say(label)}
    </button>
  );
  const { grade } = search;
  return (
    <div ref={cover} class="cover">
      {state.name === 'slow' ? (
        <div class="card stack">
          <label>
            {say('search.slow')}
            <progress value={state.spent} />
          </label>
          {choice('action.cancel', () => search.end())}
        </div>
      ) : (
        <div class="card stack">
          <p role="alert">{say(grade ? 'search.failedAtGrade' : 'search.failed')}</p>
          {choice('search.again', () => search.runAgain(grade))}
          {grade && choice('search.anyGrade', () => search.runAgain(undefined))}
          {choice('search.ordinary', () => controller.playOrdinary())}
          {choice('action.cancel', () => search.end())}
        </div>
      )}
    </div>
  );
}
