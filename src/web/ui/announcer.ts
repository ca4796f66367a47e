import { signal, type ReadonlySignal } from '@preact/signals';

export interface Announcer {
  readonly announcement: ReadonlySignal<{ text: string; number: number }>;
  /** Tells a screen reader. */
  readonly announce: (text: string) => void;
}

export function createAnnouncer(): Announcer {
  const announcement = signal({ text: '', number: 0 });
  return {
    announcement,
    announce: (text) => (announcement.value = { text, number: announcement.peek().number + 1 }),
  };
}
