// What the player sees after an error that nothing expected.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Database } from '../data/storage/database.ts';
import { say } from '../platform/language.ts';
import { usePlay } from '../session/play-area.ts';
import { RELOAD } from '../ui/notices.ts';
import type { Ui } from '../ui/ui.ts';

export function reportFaults({ warn }: Ui, db: Database): void {
  db.damageFound.subscribe((count) => count > 0 && warn(say('storage.damage', { count })));
  const report = (): void => warn(say('fault.uncaught'), RELOAD);
  // With no `error`, it is only a browser's remark, such as on a resize that it has put off.
  addEventListener('error', ({ error }) => {
    if (error) report();
  });
  addEventListener('unhandledrejection', report);
}

/** Stands in for the whole app when that cannot be drawn. */
export function Crash({ retry }: { retry: () => void }): JSX.Element {
  const play = usePlay();
  useLayoutEffect(() => {
    play.controller.session.pause();
    play.ui.closeAllDialogs();
  }, []);

  // The game itself may be the cause, and then it would come back after each reload.
  function startAfresh(): void {
    play.switchTo(() => play.controller.restart());
    retry();
  }

  return (
    <main class="crash card stack">
      <h1>{say('crash.title')}</h1>
      <p role="alert">{say('crash.text')}</p>
      <div class="row">
        <button type="button" class="primary" onClick={retry}>
          {say('action.tryAgain')}
        </button>
        <button type="button" onClick={startAfresh}>
          {say('crash.anotherGame')}
        </button>
        <button type="button" onClick={RELOAD.run}>
          {say(RELOAD.label)}
        </button>
      </div>
    </main>
  );
}
