import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { topDialog } from './dom.ts';
import { IconButton } from './icon.tsx';
import { Notice, warn } from './notices.tsx';
import { Status } from './status.tsx';

/** The open dialogs, the topmost last. */
export const dialogs = signal<readonly JSX.Element[]>([]);
let opened = 0;

export function openDialog(dialog: JSX.Element): void {
  dialogs.value = [...dialogs.value, <Contained key={opened++}>{dialog}</Contained>];
}

/** Closes the topmost dialog, and gives the focus back to where it was. */
export function closeDialog(): void {
  topDialog()?.close();
  dialogs.value = dialogs.value.slice(0, -1);
}

export function closeAllDialogs(): void {
  while (dialogs.value.length > 0) closeDialog();
}

/** A dialog that fails is closed, and leaves the game as it was. */
function Contained({ children }: { children: JSX.Element }): JSX.Element | null {
  const [failure] = useErrorBoundary((error) => {
    console.error(error);
    closeAllDialogs();
    warn('Something went wrong with that screen, so it was closed. You can play on.');
  }) as unknown[];
  return failure ? null : children;
}

interface DialogProps {
  title: string;
  /** `full` is for a screen with a board on it. */
  size?: 'wide' | 'full';
  onKeyDown?: (event: KeyboardEvent) => void;
  /** Called when the player dismisses the dialog, by Escape or its Close button. */
  onDismiss?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, size, onKeyDown, onDismiss, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    element.current?.showModal();
    const first = element.current?.querySelector<HTMLElement>('[data-first]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, []);

  function dismiss(event: Event): void {
    // A file input's own `cancel` bubbles up to here.
    if (event.type === 'cancel' && event.target !== element.current) return;
    event.preventDefault();
    closeDialog();
    onDismiss?.();
  }

  return (
    <dialog
      ref={element}
      class={size}
      onKeyDown={onKeyDown}
      aria-labelledby={titleId}
      onCancel={dismiss}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={dismiss} />
      </div>
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
      <Notice />
      <Status inDialog />
    </dialog>
  );
}
