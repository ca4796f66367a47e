import { signal } from '@preact/signals';
import type { Cell } from '../../core/grid.ts';

/** A search for a no-guess board, once it has gone on long enough to show. */
export type Search =
  { readonly stage: 'slow'; readonly spent: number } | { readonly stage: 'failed' };

export const search = signal<Search | undefined>(undefined);

/** The open that started the search, and any moves that a quick hand has made since. */
export const heldMoves: { readonly cell?: Cell; play(): void }[] = [];

export function dropHeldMoves(): void {
  heldMoves.length = 0;
  search.value = undefined;
}
