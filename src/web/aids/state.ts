// What the aids show now. The code that fills these in is fetched on first use.

import { signal } from '@preact/signals';
import type { Overlay } from '../board/overlay.ts';

export const isHinting = signal(false);
export const hintOverlay = signal<Overlay | undefined>(undefined);

export const wantsOdds = signal(false);
export const shownOdds = signal<{ overlay: Overlay; exact: boolean } | undefined>(undefined);

export const isWatching = signal(false);
