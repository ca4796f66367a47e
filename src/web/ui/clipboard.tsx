import { Dialog } from './dialog.tsx';
import type { Ui } from './ui.ts';

/** Where there is no clipboard, as over plain HTTP, shows the text for the player to copy. */
export async function copyText(
  { notify, openDialog }: Ui,
  noun: string,
  text: string,
  remark = '',
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${noun} copied. ${remark}`);
  } catch {
    openDialog(
      <Dialog title={`Copy the ${noun.toLowerCase()}`}>
        <div class="stack">
          <p>This browser does not let Surefoot use the clipboard. {remark}</p>
          <textarea
            readOnly
            rows={4}
            aria-label={noun}
            value={text}
            data-first
            onFocus={(event) => event.currentTarget.select()}
          />
        </div>
      </Dialog>,
    );
  }
}
