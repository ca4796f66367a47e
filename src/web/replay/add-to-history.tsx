import type { JSX } from 'preact';
import type { Recording } from '../../core/record.ts';
import { asImported } from '../import/as-imported.ts';
import { settings } from '../settings/settings.ts';
import { attempt } from '../storage/attempt.ts';
import { noteChange } from '../storage/changes.ts';
import { hasRecord, importRecords } from '../storage/history.ts';
import { useStored } from '../storage/use-stored.ts';
import { notify } from '../ui/notices.tsx';

/** Offered for a game from a file, which may be anybody's and so is never added unasked. */
export function AddToHistory({ recording }: { recording: Recording }): JSX.Element | null {
  const { data: known } = useStored(() => hasRecord(recording.record.header.id));
  async function add(): Promise<void> {
    await importRecords([asImported(recording, settings.value.playerId)]);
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
