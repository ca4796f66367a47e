// Hint, odds and undo, as buttons, menus and keys ask for them.

import { computed } from '@preact/signals';
import { isTakenOver, session } from '../play/current.ts';
import { whenLoaded } from '../ui/lazy.tsx';
import { wantsOdds } from './state.ts';

export const canAid = computed(() => {
  const { over, paused } = session.value.game;
  return !over && !paused && !isTakenOver.value;
});

export const canUndo = computed(() => session.value.game.canUndo && !isTakenOver.value);

export function askForHint(): void {
  if (canAid.value) whenLoaded(import('./hint.ts'), ({ advanceHint }) => advanceHint());
}

export function toggleOdds(): void {
  if (wantsOdds.value) wantsOdds.value = false;
  else if (canAid.value) whenLoaded(import('./odds.ts'), ({ showOdds }) => showOdds());
}

export function undo(): void {
  if (canUndo.value) whenLoaded(import('./undo.ts'), ({ undoMove }) => undoMove());
}

export function watchSurefoot(): void {
  if (canAid.value) whenLoaded(import('./watch.ts'), ({ startWatching }) => startWatching());
}
