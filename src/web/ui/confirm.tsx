import type { ComponentChildren } from 'preact';
import { closeDialog, Dialog, openDialog } from './dialog.tsx';

interface Question {
  readonly title: string;
  /** What will happen. */
  readonly text: string;
  /** The label of the button that does it. */
  readonly action: string;
  readonly run: () => unknown;
  /** A setting that goes with the question. */
  readonly option?: ComponentChildren;
  /** Anything more to offer first. */
  readonly extra?: ComponentChildren;
}

export function askFirst({ title, text, action, run, option, extra }: Question): void {
  function confirm(): void {
    closeDialog();
    run();
  }
  openDialog(
    <Dialog title={title}>
      <div class="stack">
        <p>{text}</p>
        {option}
        <div class="row end">
          {extra}
          <button type="button" data-first onClick={closeDialog}>
            Cancel
          </button>
          <button type="button" class="primary" onClick={confirm}>
            {action}
          </button>
        </div>
      </div>
    </Dialog>,
  );
}
