import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { InputError } from '../../core/input-error.ts';
import { IconButton } from './icon.tsx';

const BRIEF_MS = 6000;

interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

/** The game is saved as it is played, so it comes back. */
export const RELOAD: Remedy = { label: 'Reload', run: () => location.reload() };

const notice = signal<{ text: string; isError: boolean; remedy?: Remedy } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a message that goes away by itself. */
export function notify(text: string): void {
  dismissNotice();
  notice.value = { text, isError: false };
  timer = setTimeout(dismissNotice, BRIEF_MS);
}

/** Shows a message that stays until it is dismissed. */
export function warn(text: string, remedy?: Remedy): void {
  dismissNotice();
  notice.value = { text, isError: true, remedy };
}

/** Tells the player why their input was refused. Any other error is a bug, and is thrown on. */
export function refuse(what: string, error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  warn(`${what} ${error.message}`);
}

export function dismissNotice(): void {
  clearTimeout(timer);
  notice.value = undefined;
}

export function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  const { text, isError, remedy } = notice.value;
  return (
    <div key={text} class={isError ? 'notice error' : 'notice'} role="alert">
      <p>{text}</p>
      {remedy && (
        <button type="button" onClick={remedy.run}>
          {remedy.label}
        </button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={dismissNotice} />
    </div>
  );
}
