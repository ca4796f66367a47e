import { signal } from '@preact/signals';

export const TROUBLES = {
  full: 'Storage is full.',
  refused: 'This browser refuses storage.',
  cleared: 'Storage was cleared.',
  newer: 'The stored data is from a newer Surefoot, and was left untouched.',
};

type Trouble = keyof typeof TROUBLES;

/** Why nothing is being saved, while that is so. */
export const trouble = signal<Trouble | undefined>(undefined);

export function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'refused';
}

export function reportTrouble(error: unknown): void {
  trouble.value = troubleOf(error);
}
