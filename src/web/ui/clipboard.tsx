import { message, sentences, type Message } from '../../messages/message.ts';
import { say } from '../platform/language.ts';
import { Dialog } from './dialog.tsx';
import type { Ui } from './ui.ts';

/** Where there is no clipboard, as over plain HTTP, shows the text for the player to copy. */
export async function copyText(
  { notify, openDialog }: Ui,
  kind: 'link' | 'result' | 'text',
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
