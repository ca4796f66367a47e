import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../platform/language.ts';
import { useUi } from './context.ts';
import { IconButton } from './icon.tsx';
import { Notice } from './notice.tsx';
import { Status } from './status.tsx';

interface DialogProps {
  title: string;
  size?: 'wide';
  children: ComponentChildren;
}

export function Dialog({ title, size, children }: DialogProps): JSX.Element {
  const { closeDialog } = useUi();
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
  }

  return (
    <dialog ref={element} class={size} aria-labelledby={titleId} onCancel={dismiss}>
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={say('action.close')} onClick={dismiss} />
      </div>
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
      <Notice />
      <Status inDialog />
    </dialog>
  );
}
