import { signal, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { topDialog } from '../platform/dom.ts';

export interface Dialogs {
  /** Those that are open, the topmost last. */
  readonly dialogs: ReadonlySignal<readonly { key: number; dialog: JSX.Element }[]>;
  readonly openDialog: (dialog: JSX.Element) => void;
  /** Closes the topmost dialog, and gives the focus back to where it was. */
  readonly closeDialog: () => void;
  readonly closeAllDialogs: () => void;
}

export function createDialogs(): Dialogs {
  const dialogs = signal<Dialogs['dialogs']['value']>([]);
  let opened = 0;

  function closeDialog(): void {
    topDialog()?.close();
    dialogs.value = dialogs.peek().slice(0, -1);
  }

  return {
    dialogs,
    openDialog: (dialog) => (dialogs.value = [...dialogs.peek(), { key: opened++, dialog }]),
    closeDialog,
    closeAllDialogs() {
      while (dialogs.peek().length > 0) closeDialog();
    },
  };
}
