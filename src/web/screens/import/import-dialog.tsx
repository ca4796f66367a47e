import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { counts } from '../../../messages/counts.ts';
import { message, sentences, type Message } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { readNamedPlayers } from '../../data/named-players.ts';
import { useStored } from '../../data/use-stored.ts';
import { knownFiles } from '../../platform/files/folders.ts';
import { pickFiles } from '../../platform/files/pick.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Form, Toggle } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Select } from '../../ui/select.tsx';
import { useTask } from '../../ui/task.tsx';
import { playerOptions } from '../../widgets/players/describe.ts';
import { Refusals } from '../../widgets/refusals.tsx';
import { importRecordings, type ImportReport } from './import-recordings.ts';

/** Three steps: which files, whose they are, and what came of it. */
export function ImportDialog({ files: given }: { files?: File[] }): JSX.Element {
  const files = useSignal(given);
  const chosen = files.value;
  const restart = (): void => void (files.value = undefined);
  return (
    <Dialog title={say('import.title')}>
      {chosen?.length ? (
        <Import files={chosen} restart={restart} />
      ) : (
        <ChooseFiles isRetry={chosen !== undefined} use={(picked) => (files.value = picked)} />
      )}
    </Dialog>
  );
}

function ChooseFiles({
  isRetry,
  use,
}: {
  isRetry: boolean;
  use: (files: File[]) => void;
}): JSX.Element {
  return (
    <div aria-live="polite">
      <Empty icon="file" text={say(isRetry ? 'import.emptyFolder' : 'import.prompt')}>
        <button type="button" class="primary" onClick={() => pickFiles(use, { multiple: '' })}>
          {say('import.chooseFiles')}
        </button>
        <button
          type="button"
          onClick={() => pickFiles((picked) => use(knownFiles(picked)), { webkitdirectory: '' })}
        >
          {say('import.chooseFolder')}
        </button>
      </Empty>
    </div>
  );
}

function Import({ files, restart }: { files: File[]; restart: () => void }): JSX.Element {
  const { closeDialog, navigate } = useUi();
  const { db, settings } = useData();
  const players = useStored(readNamedPlayers);
  const playerId = useSignal(settings.peek().playerId);
  const byName = useSignal(false);
  const report = useSignal<ImportReport | undefined>(undefined);
  const task = useTask();

  function start(): void {
    task.run(async (progress) => {
      const assignment = { playerId: playerId.value, byName: byName.value };
      report.value = await importRecordings(db, files, assignment, progress);
      return describe(report.value);
    }, message('import.failed'));
  }

  function showProgress(): void {
    const player = report.value?.lastPlayerId ?? playerId.value;
    closeDialog();
    navigate({ screen: 'progress', query: { player, category: 'all' } });
  }

  if (report.value) {
    const { added, known, refused } = report.value;
    return (
      <div class="stack">
        {task.view}
        <div class="row end">
          <button type="button" onClick={restart}>
            {say('import.more')}
          </button>
          {added + known > 0 && (
            <button type="button" class="primary" onClick={showProgress}>
              {say('import.seeProgress')}
            </button>
          )}
        </div>
        <Refusals label={say('import.refusedList')} refused={refused} />
      </div>
    );
  }
  return (
    <Loaded from={players}>
      {(list) => (
        <Form onSubmit={start}>
          <Select
            label={say('import.player')}
            options={playerOptions({ players: list })}
            value={playerId.value}
            onChange={(id) => (playerId.value = id)}
          />
          <Toggle
            label={say('import.byName')}
            detail={say('import.byNameDetail')}
            checked={byName.value}
            onChange={(checked) => (byName.value = checked)}
          />
          {task.view}
          <div class="row end">
            <button type="submit" class="primary" aria-disabled={task.busy}>
              {say('import.start', { count: files.length })}
            </button>
          </div>
        </Form>
      )}
    </Loaded>
  );
}

function describe({ added, known, newPlayers, refused }: ImportReport): Message {
  return sentences(
    message('import.added', { count: added }),
    ...counts({
      'import.newPlayers': newPlayers,
      'import.known': known,
      'import.refused': refused.length,
    }),
  );
}
