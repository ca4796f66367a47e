import type { JSX } from 'preact';
import { message, sentences } from '../../../messages/message.ts';
import { WARNED_KEY } from '../../data/storage/eviction.ts';
import { writeSettings } from '../../data/storage/settings.ts';
import { say } from '../../platform/language.ts';
import type { PlayArea } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';

/** The event by which Chromium lets a page offer to be installed. */
export interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Says it once. While the player has something else to attend to, it waits for another time. */
export function warnOfEviction(
  { controller, data: { db }, ui }: PlayArea,
  installOffer: () => InstallOffer | undefined,
): void {
  if (controller.session.running || ui.notice.value || ui.dialogs.value.length > 0) return;
  writeSettings(db, { [WARNED_KEY]: true }).catch(db.reportFault);
  ui.warn(say('keep.warning'), {
    label: 'keep.offer',
    run() {
      ui.dismissNotice();
      ui.openDialog(<KeepGames install={installOffer()} />);
    },
  });
}

function KeepGames({ install }: { install?: InstallOffer }): JSX.Element {
  const { closeDialog, attempt } = useUi();
  const { backup } = useCommands();
  // Safari on a phone or tablet installs only by hand, and gives the app storage of its own.
  const byHand = 'standalone' in navigator && navigator.maxTouchPoints > 0;
  const advice = install ? 'keep.byInstalling' : byHand ? 'keep.byHomeScreen' : 'keep.byBackup';

  function backUp(event: Event): void {
    closeDialog();
    backup.run(event);
  }
  function accept(offer: InstallOffer): void {
    closeDialog();
    attempt(offer.prompt());
  }

  return (
    <Dialog title={say('keep.title')}>
      <div class="stack">
        <p>{say(sentences(message('keep.warning'), message(advice)))}</p>
        <div class="row end">
          <button type="button" class={install ? undefined : 'primary'} onClick={backUp}>
            {say('keep.backUp')}
          </button>
          {install && (
            <button type="button" class="primary" onClick={() => accept(install)}>
              {say('keep.install')}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
