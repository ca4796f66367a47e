import type { JSX } from 'preact';

import { STORAGE_FAULTS } from '../../platform/faults.ts';
import { say } from '../../platform/language.ts';
import { useData } from '../../data/data.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';

/** Stays for as long as nothing is being saved. */
export function TroubleNotice(): JSX.Element | null {
  const { db } = useData();
  const { controller } = usePlay();
  const commands = useCommands();
  if (!db.fault.value) return null;
  return (
    <div class="trouble card stack" role="alert">
      <p>
        <b class="fault">Your game is not being saved.</b> {say(STORAGE_FAULTS[db.fault.value])}
      </p>
      <div class="row">
        <button type="button" onClick={commands.saveToFile.run}>
          Save to file
        </button>
        <button type="button" onClick={() => controller.saving.retry()}>
          Try again
        </button>
      </div>
    </div>
  );
}
