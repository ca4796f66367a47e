import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatBoardSize } from '../../../core/board-size.ts';
import { InputError, orRefusal } from '../../../core/input-error.ts';
import type { Recording } from '../../../core/record.ts';
import type { WritableFormat } from '../../../formats/content.ts';
import { writeFile } from '../../../formats/write-file.ts';
import type { MessageId } from '../../../messages/message.ts';
import { causeOf } from '../../platform/faults.ts';
import { download } from '../../platform/files/download.ts';
import { say } from '../../platform/language.ts';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice, Form } from '../../ui/fields.tsx';

const FORMATS: readonly (readonly [WritableFormat, holds: MessageId])[] = [
  ['surefoot', 'export.holds.all'],
  ['rawvf', 'export.holds.text'],
  ['evf', 'export.holds.recording'],
  ['mbf', 'export.holds.board'],
  ['mine', 'export.holds.position'],
  ['pttacg', 'export.holds.link'],
];

/** Says what a format cannot hold before the file is written. */
export function ExportDialog({ recording }: { recording: Recording }): JSX.Element {
  const { closeDialog } = useUi();
  const format = useSignal<WritableFormat>('surefoot');
  const written = useMemo(
    () => orRefusal(() => writeFile({ kind: 'recording', recording }, format.value)),
    [recording, format.value],
  );
  const refused = written instanceof InputError;

  function save(): void {
    if (refused) return;
    const { size, date } = recording.record.header;
    download(written.bytes.slice(), formatBoardSize(size), format.value, date || undefined);
    closeDialog();
  }

  return (
    <Dialog title={say('export.title')}>
      <Form onSubmit={save}>
        <Choice
          first
          legend={say('export.format')}
          options={FORMATS.map(([value, holds]) => ({
            value,
            label: say('export.name', { format: value }),
            detail: say(holds),
          }))}
          value={format.value}
          onChange={(chosen) => (format.value = chosen)}
        />
        <p aria-live="polite" class={refused ? 'fault' : undefined}>
          {refused
            ? causeOf(written)
            : written.losses.map((loss) => say(loss)).join(' ') || say('export.whole')}
        </p>
        <div class="row end">
          <button type="submit" class="primary" disabled={refused}>
            {say('export.save')}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
