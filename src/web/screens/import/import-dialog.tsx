import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { printable } from '../../../core/input-error.ts';
import { counted } from '../../../core/words.ts';
import { knownFiles } from '../../platform/files/folders.ts';
import { pickFiles } from '../../platform/files/pick.ts';
import { playerOptions } from '../../widgets/players/describe.ts';
import { readHistory } from '../../data/history.ts';

import { useStored } from '../../data/use-stored.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { useTask } from '../../ui/task.tsx';
import { importRecordings, type ImportReport } from './import-recordings.ts';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';

const MOST_REFUSALS_LISTED = 100;

export function ImportDialog({ files: given }: { files?: File[] }): JSX.Element {
  const { closeDialog, navigate } = useUi();
  const { db, settings } = useData();
  const files = useSignal(given);
  const playerId = useSignal(settings.peek().playerId);
  const refused = useSignal<ImportReport['refused']>([]);
  const hasImported = useSignal(false);
  const task = useTask();

  function start(chosen: File[]): void {
    files.value = undefined;
    refused.value = [];
    task.run(async (progress) => {
      const report = await importRecordings(db, chosen, playerId.value, progress);
      refused.value = report.refused;
      hasImported.value = report.added + report.known > 0;
      return describe(report);
    }, 'The import stopped. What was added stays.');
  }

  function showStatistics(): void {
    closeDialog();
    navigate({ screen: 'progress', query: { player: playerId.value, category: 'all' } });
  }

  const chosen = files.value;
  return (
    <Dialog title="Import recordings">
      <Loaded from={useStored(readHistory)}>
        {(history) => (
          <>
            <p>
              Add AVF, RMV, EVF, MVF, RAWVF or Surefoot recordings to a player’s history and charts.
              They rank apart from games played here, and none is added twice.
            </p>
            <Select
              label="Player"
              options={playerOptions(history)}
              value={playerId.value}
              onChange={(id) => (playerId.value = id)}
            />
            <div class="row">
              <button
                type="button"
                disabled={task.busy}
                onClick={() => pickFiles((picked) => (files.value = picked), { multiple: '' })}
              >
                Choose files
              </button>
              <button
                type="button"
                disabled={task.busy}
                onClick={() =>
                  pickFiles((picked) => (files.value = knownFiles(picked)), { webkitdirectory: '' })
                }
              >
                Choose a folder
              </button>
              {chosen && chosen.length > 0 && (
                <button type="button" class="primary" onClick={() => start(chosen)}>
                  Import {counted(chosen.length, 'file')}
                </button>
              )}
            </div>
            {chosen?.length === 0 ? <p role="alert">That folder has no recordings.</p> : task.view}
            {hasImported.value && !task.busy && !chosen && (
              <div class="row">
                <button type="button" class="primary" onClick={showStatistics}>
                  See the statistics and mistakes
                </button>
              </div>
            )}
            <Refusals refused={refused.value} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Refusals({ refused }: Pick<ImportReport, 'refused'>): JSX.Element | null {
  if (refused.length === 0) return null;
  return (
    <ul class="items" aria-label="Files not added">
      {refused.slice(0, MOST_REFUSALS_LISTED).map(({ name, cause }) => (
        <li>
          <p class="about">
            <b>{printable(name)}</b> <small>{cause}</small>
          </p>
        </li>
      ))}
      {refused.length > MOST_REFUSALS_LISTED && (
        <li>And {refused.length - MOST_REFUSALS_LISTED} more.</li>
      )}
    </ul>
  );
}

function describe({ added, known, refused }: ImportReport): string {
  return [
    `Added ${counted(added, 'game')}.`,
    known > 0 && `Skipped ${known} already in the history.`,
    refused.length > 0 && `Could not add ${counted(refused.length, 'file')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
