// What the player sees after an error that nothing expected.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { newGame, switchTo } from '../play/commands.ts';
import { session } from '../play/current.ts';
import { closeAllDialogs } from '../ui/dialog.tsx';
import { RELOAD, warn } from '../ui/notices.tsx';

export function reportUncaughtErrors(): void {
  const report = (): void => warn('Something went wrong. You can play on, or reload.', RELOAD);
  // With no `error`, it is only a browser's remark, such as on a resize that it has put off.
  addEventListener('error', ({ error }) => {
    if (error) report();
  });
  addEventListener('unhandledrejection', report);
}

/** Stands in for the whole app when that cannot be drawn. */
export function Crash({ retry }: { retry: () => void }): JSX.Element {
  useLayoutEffect(() => {
    session.value.pause();
    closeAllDialogs();
  }, []);

  // The game itself may be the cause, and then it would come back after each reload.
  function startAfresh(): void {
    switchTo(newGame);
    retry();
  }

  return (
    <main class="crash card stack">
      <h1>Something went wrong</h1>
      <p role="alert">Surefoot could not draw this screen. Your games and scores are kept.</p>
      <div class="row">
        <button type="button" class="primary" onClick={retry}>
          Try again
        </button>
        <button type="button" onClick={startAfresh}>
          Start another game
        </button>
        <button type="button" onClick={RELOAD.run}>
          {RELOAD.label}
        </button>
      </div>
    </main>
  );
}
