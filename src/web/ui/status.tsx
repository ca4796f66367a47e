import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const latest = signal({ text: '', number: 0 });

/** Tells a screen reader. */
export function announce(text: string): void {
  latest.value = { text, number: latest.peek().number + 1 };
}

export function Status(): JSX.Element {
  const { text, number } = latest.value;
  // A new element each time, or a screen reader would skip the same words said twice.
  return (
    <div role="status" class="unseen">
      <span key={number}>{text}</span>
    </div>
  );
}
