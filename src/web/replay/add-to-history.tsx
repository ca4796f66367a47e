import type { JSX } from 'preact';
import { Game } from '../../core/game.ts';
import type { Recording } from '../../core/record.ts';
import { settings } from '../settings/settings.ts';
import { attempt } from '../storage/attempt.ts';
import { noteChange } from '../storage/changes.ts';
import { hasRecord, importRecords } from '../storage/history.ts';
import { useStored } from '../storage/use-stored.ts';
import { notify } from '../ui/notices.tsx';

/** Offered for a game from a file, which may be anybody's and so is never added unasked. */
export function AddToHistory({ recording }: { recording: Recording }): JSX.Element | null {
  const { record, track = [] } = recording;
  const { data: known } = useStored(() => hasRecord(record.header.id));
  async function add(): Promise<void> {
    await importRecords([{ game: new Game(record), track, playerId: settings.value.playerId }]);
    noteChange();
    notify('Added to your history.');
  }
  if (known !== false) return null;
  return (
    <button type="button" onClick={() => attempt(add())}>
      Add to my history
    </button>
  );
}
