import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { quote } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
import { download } from '../files/download.ts';
import { pickFiles } from '../files/pick.ts';
import { autosave, session } from '../play/current.ts';
import { loadSettings } from '../settings/settings.ts';
import { exportBackup, importBackup, type Progress } from '../storage/backup.ts';
import { noteChange } from '../storage/changes.ts';
import { readDamaged } from '../storage/damaged.ts';
import { rebuildSummaries } from '../storage/history.ts';
import { readShelf } from '../storage/shelf.ts';
import { useStored } from '../storage/use-stored.ts';
import { Dialog, openDialog } from '../ui/dialog.tsx';
import { Toggle } from '../ui/fields.tsx';
import { useTask } from '../ui/task.tsx';

export function BackUpFirst(): JSX.Element {
  return (
    <button type="button" onClick={() => openDialog(<BackupDialog />)}>
      Back up first
    </button>
  );
}

/** Given a `file`, it imports that at once. */
export function BackupDialog({ file }: { file?: File }): JSX.Element {
  const task = useTask();
  const withSaves = useSignal(true);
  const { data: secrets } = useStored(
    async () => (await readShelf()).filter(({ game }) => game.keepsSecret).length,
  );
  const { data: damaged = [] } = useStored(readDamaged);

  function importFile([picked]: (File | undefined)[]): void {
    if (picked)
      task.run(
        (progress) => readBackup(picked, progress),
        `${quote(picked.name)} could not be imported.`,
      );
  }
  useLayoutEffect(() => {
    session.value.pause();
    importFile([file]);
  }, []);

  return (
    <Dialog title="Backup">
      <div class="stack">
        <p>
          One file holds your players, games, saves and settings. Importing it, here or on another
          device, adds what is missing and removes nothing.
        </p>
        {Boolean(secrets) && (
          <Toggle
            label="Include unfinished games"
            detail={`The file shows where their mines are, so ${counted(secrets!, 'ranked game')} will become practice.`}
            checked={withSaves.value}
            onChange={(checked) => (withSaves.value = checked)}
          />
        )}
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={task.busy || secrets === undefined}
            onClick={() =>
              task.run(
                (progress) => writeBackup(withSaves.value, progress),
                'The backup could not be made.',
              )
            }
          >
            Export backup
          </button>
          <button type="button" disabled={task.busy} onClick={() => pickFiles(importFile)}>
            Import backup
          </button>
          <button
            type="button"
            disabled={task.busy}
            onClick={() => task.run(checkGames, 'The games could not be checked.')}
          >
            Check stored games
          </button>
        </div>
        {task.view}
        {damaged.length > 0 && (
          <p>
            Set aside from storage: {counted(damaged.length, 'damaged item')}.{' '}
            <button
              type="button"
              class="link"
              onClick={() => download(damagedText(damaged), 'damaged', 'json')}
            >
              Download a copy
            </button>
          </p>
        )}
      </div>
    </Dialog>
  );
}

async function writeBackup(withSaves: boolean, progress: Progress): Promise<string> {
  // Through its session, or the game on screen would seem to have been taken by another tab.
  if (withSaves && session.value.game.keepsSecret) session.value.useAid('file');
  await autosave.value.settled();
  download(await exportBackup({ withSaves }, progress), 'backup', 'jsonl');
  return 'The backup is in your downloads.';
}

async function readBackup(file: File, progress: Progress): Promise<string> {
  const { records, saves, players } = await importBackup(file, progress);
  await loadSettings();
  if (records + saves + players === 0) return 'Nothing to add: all of that backup is here already.';
  return `Added ${counted(records, 'game')}, ${counted(saves, 'saved game')} and ${counted(players, 'player')}.`;
}

async function checkGames(): Promise<string> {
  const { length } = await rebuildSummaries();
  noteChange();
  return `Scores and statistics were rebuilt from ${counted(length, 'sound game')}.`;
}

function damagedText(damaged: unknown[]): string {
  return JSON.stringify(damaged, (_, value: unknown) =>
    value instanceof Uint8Array ? [...value] : value,
  );
}
