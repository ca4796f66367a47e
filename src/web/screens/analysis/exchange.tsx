// Positions in and out of the analysis board: as text, files and links.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatBoardSize } from '../../../core/board-size.ts';
import { InputError, orRefusal, quote } from '../../../core/input-error.ts';
import { positionOf } from '../../../formats/content.ts';
import { formatMine, parseMine } from '../../../formats/mine.ts';
import { message, type MessageId } from '../../../messages/message.ts';
import type { Editor } from '../../data/analysis-editor.ts';
import { addressOf } from '../../platform/address.ts';
import { causeOf } from '../../platform/faults.ts';
import { download } from '../../platform/files/download.ts';
import { pickFiles } from '../../platform/files/pick.ts';
import { contentOf } from '../../platform/files/read.ts';
import { describeSize } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { copyText } from '../../ui/clipboard.tsx';
import { useUi } from '../../ui/context.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Ui } from '../../ui/ui.ts';
import { SizeDialog } from './size-dialog.tsx';

export function Exchange({ editor }: { editor: Editor }): JSX.Element {
  const ui = useUi();
  const { openDialog, attempt } = ui;
  const { position } = editor;
  const openFile = ([file]: File[]): void =>
    file && attempt(openInto(editor, file), say('analysis.notOpened', { file: quote(file.name) }));
  const actions: [MessageId, () => void][] = [
    ['analysis.asText', () => openDialog(<TextDialog editor={editor} />)],
    ['analysis.open', () => pickFiles(openFile)],
    [
      'analysis.copyLink',
      () => void copyText(ui, 'link', addressOf({ kind: 'position', position })),
    ],
    ['analysis.save', () => download(formatMine(position), formatBoardSize(position), 'mine')],
    ['analysis.clear', () => editor.clear()],
  ];
  return (
    <>
      <div>
        <button
          type="button"
          title={say('analysis.size')}
          onClick={() => openDialog(<SizeDialog editor={editor} />)}
        >
          {describeSize(position)}
          <Icon name="chevron" />
        </button>
      </div>
      {actions.map(([label, run]) => (
        <button key={label} type="button" onClick={run}>
          {say(label)}
        </button>
      ))}
    </>
  );
}

export function pasteInto({ dismissNotice, warn }: Ui, editor: Editor, text: string): void {
  try {
    editor.replace(parseMine(text));
    dismissNotice();
  } catch (error) {
    warn(say('analysis.notPasted', { cause: causeOf(error) }));
  }
}

async function openInto(editor: Editor, file: File): Promise<void> {
  const position = positionOf(await contentOf(file));
  if (!position) throw new InputError('file', 'content', message('analysis.onlyMines'));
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
    <Dialog title={say('analysis.textTitle')}>
      <Form onSubmit={apply}>
        <textarea
          data-first
          aria-label={say('analysis.textField')}
          dir="ltr"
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
            {say('analysis.apply')}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
