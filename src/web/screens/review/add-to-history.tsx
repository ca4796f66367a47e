import type { JSX } from 'preact';
import type { Recording } from '../../../core/record.ts';
import { asImported } from '../../data/as-imported.ts';
import { hasRecord, importRecords } from '../../data/storage/history.ts';
import { useStored } from '../../data/use-stored.ts';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';

/** Offered for a game from a file, which may be anybody's and so is never added unasked. */
export function AddToHistory({ recording }: { recording: Recording }): JSX.Element | null {
  const { notify, attempt } = useUi();
  const { db, settings } = useData();
  const { data: known } = useStored(() => hasRecord(db, recording.record.header.id));
  async function add(): Promise<void> {
    await importRecords(db, [asImported(recording, settings.value.playerId)]);
    db.noteChange();
    notify('Added to your history.');
  }
  if (known !== false) return null;
  return (
    <button type="button" onClick={() => attempt(add())}>
      Add to my history
    </button>
  );
}
