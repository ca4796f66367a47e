import type { ComponentChildren, JSX } from 'preact';
import { say } from '../platform/language.ts';
import { useUi } from './context.ts';
import { Dialog } from './dialog.tsx';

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

/** Asks before something that costs more than a player would expect. */
export function Confirm({ title, text, action, run, option, extra }: Question): JSX.Element {
  const { closeDialog } = useUi();
  function confirm(): void {
    closeDialog();
    run();
  }
  return (
    <Dialog title={title}>
      <div class="stack">
        <p>{text}</p>
        {option}
        <div class="row end">
          {extra}
          <button type="button" data-first onClick={closeDialog}>
            {say('action.cancel')}
          </button>
          <button type="button" class="primary" onClick={confirm}>
            {action}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
