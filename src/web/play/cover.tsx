import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attempt } from '../storage/attempt.ts';
import { Icon } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { notify } from '../ui/notices.tsx';
import { newGame, togglePause } from './commands.ts';
import { isTakenOver, session } from './current.ts';
import { continueSave } from './restore.ts';
import { search } from './search-state.ts';

const SearchCover = lazy(async () => (await import('./search-cover.tsx')).SearchCover);

/** What lies over the board while it cannot be played. */
export function Cover(): JSX.Element | null {
  const { paused, over } = session.value.game;
  if (isTakenOver.value) return <TakenOver />;
  if (search.value) return <SearchCover />;
  return paused && !over ? <Paused /> : null;
}

function Paused(): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <div class="cover">
      <button ref={button} type="button" class="primary resume" onClick={togglePause}>
        <Icon name="play" /> Resume
      </button>
    </div>
  );
}

function TakenOver(): JSX.Element {
  async function takeBack(): Promise<void> {
    if (await continueSave(session.value.game.record.header.id)) return;
    newGame();
    notify('That game has ended. It is in your history.');
  }
  return (
    <div class="cover">
      <div class="card stack" role="alert">
        <p>This game was taken over by another tab.</p>
        <button type="button" class="primary" onClick={() => attempt(takeBack())}>
          Continue here
        </button>
      </div>
    </div>
  );
}
