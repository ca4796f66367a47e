import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { quote } from '../../../core/input-error.ts';
import { counted } from '../../../core/words.ts';
import { download } from '../../platform/files/download.ts';
import { pickFiles } from '../../platform/files/pick.ts';
import { exportBackup, importBackup } from '../../data/storage/backup.ts';
import { readDamaged } from '../../data/storage/damaged.ts';
import { rebuildSummaries } from '../../data/storage/history.ts';
import { readShelf } from '../../data/storage/shelf.ts';
import { say } from '../../platform/language.ts';
import type { Progress } from '../../platform/progress.ts';
import { useStored } from '../../data/use-stored.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { useTask } from '../../ui/task.tsx';
import { useData } from '../../data/data.ts';
import { usePlay } from '../../session/play-area.ts';
import type { PlayArea } from '../../session/play-area.ts';
import type { Database } from '../../data/storage/database.ts';

/** Given a `file`, it imports that at once. */
export function BackupDialog({ file }: { file?: File }): JSX.Element {
  const { db } = useData();
  const play = usePlay();
  const { controller } = play;
  const task = useTask();
  const withSaves = useSignal(true);
  const { data: secrets } = useStored(
    async () => (await readShelf(db)).filter(({ game }) => game.keepsSecret).length,
  );
  const { data: damaged = [] } = useStored(readDamaged);

  function importFile([picked]: (File | undefined)[]): void {
    if (picked)
      task.run(
        (progress) => readBackup(play, picked, progress),
        `${quote(picked.name)} could not be imported.`,
      );
  }
  useLayoutEffect(() => {
    controller.session.pause();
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
                (progress) => writeBackup(play, withSaves.value, progress),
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
            onClick={() => task.run(() => checkGames(db), 'The games could not be checked.')}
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

async function writeBackup(
  { controller, data: { db } }: PlayArea,
  withSaves: boolean,
  progress: Progress,
): Promise<string> {
  // Through its session, or the game on screen would seem to have been taken by another tab.
  if (withSaves) controller.session.disclose('file');
  await controller.autosave.settled();
  download(await exportBackup(db, { withSaves }, progress), 'backup', 'jsonl');
  return 'The backup is in your downloads.';
}

async function readBackup(
  { data: { db, loadSettings } }: PlayArea,
  file: File,
  progress: Progress,
): Promise<string> {
  const { records, saves, players, unreadable } = await importBackup(db, file, progress);
  await loadSettings();
  const added = `Added ${counted(records, 'game')}, ${counted(saves, 'saved game')} and ${counted(players, 'player')}.`;
  if (unreadable.length > 0) {
    const causes = unreadable.map((reason) => say(reason));
    return [added, say('format.backup.unreadable', { count: causes.length }), ...causes].join(' ');
  }
  return records + saves + players === 0
    ? 'Nothing to add: all of that backup is here already.'
    : added;
}

async function checkGames(db: Database): Promise<string> {
  const { length } = await rebuildSummaries(db);
  db.noteChange();
  return `Scores and statistics were rebuilt from ${counted(length, 'sound game')}.`;
}

function damagedText(damaged: unknown[]): string {
  return JSON.stringify(damaged, (_, value: unknown) =>
    value instanceof Uint8Array ? [...value] : value,
  );
}
