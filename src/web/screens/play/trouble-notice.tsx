import type { JSX } from 'preact';
import { message } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { STORAGE_FAULTS } from '../../platform/faults.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { Say } from '../../ui/say.tsx';

/** Stays for as long as nothing is being saved. */
export function TroubleNotice(): JSX.Element | null {
  const { db } = useData();
  const { controller } = usePlay();
  const commands = useCommands();
  if (!db.fault.value) return null;
  return (
    <div class="trouble card stack" role="alert">
      <p>
        <Say
          id="notSaving.text"
          values={{ cause: message(STORAGE_FAULTS[db.fault.value]) }}
          tags={{ b: (words) => <b class="fault">{words}</b> }}
        />
      </p>
      <div class="row">
        <button type="button" onClick={() => controller.saving.retry()}>
          {say('action.tryAgain')}
        </button>
        <button type="button" onClick={commands.saveToFile.run}>
          {say('command.saveToFile')}
        </button>
        <button type="button" onClick={commands.backup.run}>
          {say('keep.backUp')}
        </button>
      </div>
    </div>
  );
}
