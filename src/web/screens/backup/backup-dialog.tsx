import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { quote } from '../../../core/input-error.ts';
import { message } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { importBackup, type Imported } from '../../data/storage/backup.ts';
import { readDamaged } from '../../data/storage/damaged.ts';
import { useStored } from '../../data/use-stored.ts';
import { download } from '../../platform/files/download.ts';
import { pickFiles } from '../../platform/files/pick.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { Say } from '../../ui/say.tsx';
import { useTask } from '../../ui/task.tsx';
import { Refusals } from '../../widgets/refusals.tsx';
import { checkGames, countSecrets, describeImport, writeBackup } from './backup-tasks.ts';

/** Given a `file`, it imports that at once. */
export function BackupDialog({ file }: { file?: File }): JSX.Element {
  const { db, loadSettings, unsavedAttempts } = useData();
  const { controller } = usePlay();
  const task = useTask();
  const withSaves = useSignal(true);
  const imported = useSignal<Imported | undefined>(undefined);
  const { data: secrets } = useStored(() => countSecrets(controller));

  const run: typeof task.run = (work, failure) => {
    imported.value = undefined;
    task.run(work, failure);
  };
  function exportFile(): void {
    if (secrets === undefined) return;
    run(
      (progress) =>
        writeBackup(
          controller,
          { withSaves: withSaves.value, unsavedAttempts: unsavedAttempts.value },
          progress,
        ),
      message('backup.exportFailed'),
    );
  }
  function importFile([picked]: (File | undefined)[]): void {
    if (!picked) return;
    run(
      async (progress) => {
        const result = await importBackup(db, picked, progress);
        await loadSettings();
        imported.value = result;
        return describeImport(result);
      },
      message('backup.importFailed', { name: quote(picked.name) }),
    );
  }
  useLayoutEffect(() => {
    controller.session.pause();
    importFile([file]);
  }, []);

  return (
    <Dialog title={say('command.backup')}>
      <div class="stack">
        <p>{say('backup.about')}</p>
        {Boolean(secrets) && (
          <Toggle
            label={say('backup.withSaves')}
            detail={say('backup.savesCost', { count: secrets! })}
            checked={withSaves.value}
            onChange={(checked) => (withSaves.value = checked)}
          />
        )}
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-disabled={task.busy || secrets === undefined}
            onClick={exportFile}
          >
            {say('backup.export')}
          </button>
          <button
            type="button"
            aria-disabled={task.busy}
            onClick={() => task.busy || pickFiles(importFile)}
          >
            {say('backup.import')}
          </button>
          <button
            type="button"
            aria-disabled={task.busy}
            onClick={() => run(() => checkGames(db), message('backup.checkFailed'))}
          >
            {say('backup.check')}
          </button>
        </div>
        {task.view}
        {imported.value && <AfterImport imported={imported.value} />}
        <Damaged />
      </div>
    </Dialog>
  );
}

/** An import never switches the player, so it shows the way to those that it brought. */
function AfterImport({ imported: { players, unreadable } }: { imported: Imported }): JSX.Element {
  const { closeDialog } = useUi();
  const commands = useCommands();
  function choosePlayer(event: Event): void {
    closeDialog();
    commands.players.run(event);
  }
  return (
    <>
      {players > 0 && (
        <div class="row">
          <button type="button" onClick={choosePlayer}>
            {say('backup.choosePlayer')}
          </button>
        </div>
      )}
      <Refusals
        label={say('backup.notRestored')}
        refused={unreadable.map((reason) => ({ cause: say(reason) }))}
      />
    </>
  );
}

function Damaged(): JSX.Element | null {
  const { data: damaged = [] } = useStored(readDamaged);
  if (damaged.length === 0) return null;
  const plain = (_: string, value: unknown): unknown =>
    value instanceof Uint8Array ? [...value] : value;
  const save = (): void => download(JSON.stringify(damaged, plain), 'damaged', 'json');
  return (
    <p>
      <Say
        id="backup.damaged"
        values={{ count: damaged.length }}
        tags={{
          download: (label) => (
            <button type="button" class="link" onClick={save}>
              {label}
            </button>
          ),
        }}
      />
    </p>
  );
}
