import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatBoardSize } from '../../../core/board-size.ts';
import { InputError, orRefusal } from '../../../core/input-error.ts';
import type { Recording } from '../../../core/record.ts';
import type { WritableFormat } from '../../../formats/content.ts';
import { writeFile } from '../../../formats/write-file.ts';
import { download } from '../../platform/files/download.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { causeOf } from '../../platform/faults.ts';
import { Choice, Form, type Option } from '../../ui/fields.tsx';
import { useUi } from '../../ui/context.ts';
import { say } from '../../platform/language.ts';

const FORMATS: Option<WritableFormat>[] = [
  { value: 'surefoot', label: 'Surefoot', detail: 'The whole game' },
  { value: 'rawvf', label: 'RAWVF', detail: 'A recording, as text' },
  { value: 'evf', label: 'EVF', detail: 'A recording' },
  { value: 'mbf', label: 'MBF', detail: 'The board alone' },
  { value: 'mine', label: '.mine', detail: 'Board and position' },
  { value: 'pttacg', label: 'PTTACG', detail: 'The board, as a link' },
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
    <Dialog title="Export">
      <Form onSubmit={save}>
        <Choice
          first
          legend="Format"
          options={FORMATS}
          value={format.value}
          onChange={(chosen) => (format.value = chosen)}
        />
        <p aria-live="polite" class={refused ? 'fault' : undefined}>
          {refused
            ? causeOf(written)
            : written.losses.map((loss) => say(loss)).join(' ') || 'Nothing is left out.'}
        </p>
        <div class="row end">
          <button type="submit" class="primary" disabled={refused}>
            Save the file
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
