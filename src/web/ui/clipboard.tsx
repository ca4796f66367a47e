import { message, sentences, type Message } from '../../messages/message.ts';
import { say } from '../platform/language.ts';
import { Dialog } from './dialog.tsx';
import type { Ui } from './ui.ts';

type TextKind = 'link' | 'result' | 'text';

/** Where there is no clipboard, as over plain HTTP, shows the text for the player to copy. */
export async function copyText(
  { notify, openDialog }: Ui,
  kind: TextKind,
  text: string,
  ...remarks: Message[]
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(say(sentences(message('copy.done', { kind }), ...remarks)));
  } catch {
    openDialog(
      <Dialog title={say('copy.title', { kind })}>
        <div class="stack">
          <p>{say(sentences(message('copy.byHand'), ...remarks))}</p>
          <textarea
            readOnly
            rows={4}
            aria-label={say('copy.field', { kind })}
            value={text}
            data-first
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      </Dialog>,
    );
  }
}

/** Through the device's share sheet where there is one, and otherwise the clipboard. */
export async function shareText(ui: Ui, kind: TextKind, text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    // The player closed the sheet, or tapped twice and has it open already.
    const isDeclined =
      error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
    if (!isDeclined) await copyText(ui, kind, text);
  }
}
