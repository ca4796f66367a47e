import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

const latest = signal({ text: '', number: 0 });

/** Tells a screen reader. */
export function announce(text: string): void {
  latest.value = { text, number: latest.peek().number + 1 };
}

/** A modal dialog silences all outside it, so each has a live region of its own. */
export function Status({ inDialog = false }: { inDialog?: boolean }): JSX.Element {
  const { text, number } = latest.value;
  const isOld = number === useRef(number).current && inDialog;
  // A new element each time, or a screen reader would skip the same words said twice.
  return (
    <div {...(inDialog ? { 'aria-live': 'polite' } : { role: 'status' })} class="unseen">
      <span key={number}>{isOld ? '' : text}</span>
    </div>
  );
}
