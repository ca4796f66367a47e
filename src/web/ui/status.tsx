import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useUi } from './context.ts';

/** A modal dialog silences all outside it, so each has a live region of its own. */
export function Status({ inDialog = false }: { inDialog?: boolean }): JSX.Element {
  const { text, number } = useUi().announcement.value;
  const isOld = number === useRef(number).current && inDialog;
  // A new element each time, or a screen reader would skip the same words said twice.
  return (
    <div {...(inDialog ? { 'aria-live': 'polite' } : { role: 'status' })} class="unseen">
      <span key={number}>{isOld ? '' : text}</span>
    </div>
  );
}
