// Positions in and out of the analysis board: as text, files and links.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatBoardSize } from '../../../core/board-size.ts';
import { InputError, orRefusal, quote } from '../../../core/input-error.ts';
import { positionOf } from '../../../formats/content.ts';
import { formatMine, parseMine } from '../../../formats/mine.ts';
import { download } from '../../platform/files/download.ts';
import { pickFiles } from '../../platform/files/pick.ts';
import { contentOf } from '../../platform/files/read.ts';
import { addressOf } from '../../platform/address.ts';
import { copyText } from '../../ui/clipboard.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { causeOf } from '../../platform/faults.ts';
import type { Ui } from '../../ui/ui.ts';
import { Form } from '../../ui/fields.tsx';
import type { Editor } from '../../data/analysis-editor.ts';
import { useUi } from '../../ui/context.ts';

export function Exchange({ editor }: { editor: Editor }): JSX.Element {
  const ui = useUi();
  const { openDialog, attempt } = ui;
  const { position } = editor;
  const actions = {
    'Edit as text…': () => openDialog(<TextDialog editor={editor} />),
    'Open file…': () =>
      pickFiles(
        ([file]) =>
          file && attempt(openInto(editor, file), `${quote(file.name)} could not be opened.`),
      ),
    'Copy link': () => void copyText(ui, 'Link', addressOf({ kind: 'position', position })),
    'Save to file': () => download(formatMine(position), formatBoardSize(position), 'mine'),
    Clear: () => editor.clear(),
  };
  return (
    <div class="row">
      {Object.entries(actions).map(([label, run]) => (
        <button key={label} type="button" onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

export function pasteInto({ dismissNotice, warn }: Ui, editor: Editor, text: string): void {
  try {
    editor.replace(parseMine(text));
    dismissNotice();
  } catch (error) {
    warn(`That could not be pasted. ${causeOf(error)}`);
  }
}

async function openInto(editor: Editor, file: File): Promise<void> {
  const position = positionOf(await contentOf(file));
  if (!position) throw new InputError('file', 'content', 'It holds only mines, and no open cell.');
  editor.replace(position);
}

function TextDialog({ editor }: { editor: Editor }): JSX.Element {
  const { closeDialog } = useUi();
  const text = useSignal(formatMine(editor.position));
  const fault = useSignal('');
  function apply(): void {
    const position = orRefusal(() => parseMine(text.value));
    if (position instanceof InputError) return void (fault.value = causeOf(position));
    editor.replace(position);
    closeDialog();
  }
  return (
    <Dialog title="Position as text">
      <Form onSubmit={apply}>
        <textarea
          data-first
          aria-label=".mine text"
          rows={14}
          wrap="off"
          spellcheck={false}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <p class="fault" aria-live="polite">
          {fault.value}
        </p>
        <div class="row end">
          <button type="submit" class="primary">
            Apply
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
