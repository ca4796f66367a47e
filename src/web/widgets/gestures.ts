import type { Device } from '../board/sizing.ts';

interface Gestures {
  readonly open: string;
  readonly flag: string;
  readonly chord: string;
  readonly move: string;
}

const GESTURES: Record<Device, Gestures> = {
  mouse: {
    open: 'Click',
    flag: 'Right-click',
    chord: 'Click a number',
    move: 'Scroll to pan, and hold Ctrl while scrolling to zoom.',
  },
  trackpad: {
    open: 'Click',
    flag: 'Two-finger click',
    chord: 'Click a number',
    move: 'Scroll with two fingers to pan, and pinch to zoom.',
  },
  touch: {
    open: 'Tap',
    flag: 'Hold',
    chord: 'Tap a number',
    move: 'Drag to pan, and pinch to zoom. The button under your thumb swaps tap and hold.',
  },
};

/** How the help words each move. */
export function gesturesOf(device: Device, clickChords: boolean): Gestures {
  const gestures = GESTURES[device];
  return device === 'mouse' && !clickChords
    ? { ...gestures, chord: 'Middle-click a number' }
    : gestures;
}
