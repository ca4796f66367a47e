import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MessageId } from '../../../messages/message.ts';
import { say } from '../../platform/language.ts';
import type { BoardSearch } from '../../session/board-search.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import '../../ui/lists.css';

/** A slow search's progress, or the choice after a failed one. */
export function SearchCover({ search }: { search: BoardSearch }): JSX.Element {
  const { controller, board } = usePlay();
  const { chooseLevel } = useCommands();
  const state = search.stage.value;
  const cover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cover.current?.querySelector('button')?.focus(), [state.name]);
  const choice = (label: MessageId, run: (event: Event) => void): JSX.Element => (
    <button
      type="button"
      onClick={(event) => {
        run(event);
        board.focus();
      }}
    >
      {say(label)}
    </button>
  );
  const { grade } = search;
  const { deal, bbbvRange: [least, most] = [] } = controller.session.game.header;
  return (
    <div ref={cover} class="cover">
      {state.name === 'slow' ? (
        <div class="card stack">
          <label>
            {say(deal === 'no-guess' ? 'search.slow' : 'range.searching')}
            <progress value={state.spent} />
          </label>
          {choice('action.cancel', () => search.end())}
        </div>
      ) : state.name === 'failed' && state.reason === 'range' ? (
        <div class="card stack">
          <p role="alert">{say('range.failed', { least: least!, most: most! })}</p>
          {choice('range.change', (event) => {
            search.end();
            chooseLevel.run(event);
          })}
          {choice('search.ordinary', () => controller.playOrdinary())}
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
