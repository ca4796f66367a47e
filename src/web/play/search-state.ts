import { signal } from '@preact/signals';

/** A search for a no-guess board. A quick one is over before there is anything to show. */
export type Search =
  | { readonly stage: 'quick' }
  | { readonly stage: 'slow'; readonly spent: number }
  | { readonly stage: 'failed' };

export const search = signal<Search | undefined>(undefined);
