// Between events, which are changes, and samples, which are states.

import { BUTTON_BITS, TRACK_UNITS, type PointerSample, type Track } from '../../core/track.ts';
import { addEvent, CELL_SIZE, type EventKind, type MouseEvent } from './events.ts';

const BUTTONS = [
  { bit: BUTTON_BITS.left, press: 'lc', release: 'lr' },
  { bit: BUTTON_BITS.right, press: 'rc', release: 'rr' },
  { bit: BUTTON_BITS.middle, press: 'mc', release: 'mr' },
] as const;

/** Within one sample the move comes first, then the presses, then the releases. */
export function eventsFromSamples(samples: Track): MouseEvent[] {
  const events: MouseEvent[] = [];
  let last: PointerSample | undefined;
  for (const sample of samples) {
    const { timeMs, x, y, buttons } = sample;
    if (x !== last?.x || y !== last.y) addEvent(events, 'mv', timeMs, x, y);
    const changed = buttons ^ (last?.buttons ?? 0);
    last = sample;
    if (changed === 0) continue;
    for (const { bit, press } of BUTTONS) {
      if (changed & buttons & bit) addEvent(events, press, timeMs, x, y);
    }
    for (const { bit, release } of BUTTONS) {
      if (changed & ~buttons & bit) addEvent(events, release, timeMs, x, y);
    }
  }
  return events;
}

/** The times are those of the events, not yet put on the game's clock. */
export function samplesFromEvents(
  events: readonly MouseEvent[],
  cellSize = CELL_SIZE,
): PointerSample[] {
  const samples: PointerSample[] = [];
  const scale = (pixels: number): number =>
    cellSize === TRACK_UNITS ? pixels : Math.floor((pixels * TRACK_UNITS) / cellSize);
  let buttons = 0;
  for (const event of events) {
    const { kind, timeMs } = event;
    // A change of option says nothing of where the pointer is.
    if (kind === 'mt') continue;
    const x = scale(event.x);
    const y = scale(event.y);
    if (kind === 'pf') samples.push({ timeMs, x, y, buttons: buttons | BUTTON_BITS.right });
    buttons = buttonsAfter(kind, buttons);
    samples.push({ timeMs, x, y, buttons });
  }
  return samples;
}

export function buttonsAfter(kind: EventKind, buttons: number): number {
  if (kind === 'mv') return buttons;
  if (kind === 'sc') return buttons | BUTTON_BITS.left;
  for (const { bit, press, release } of BUTTONS) {
    if (kind === press) return buttons | bit;
    if (kind === release) return buttons & ~bit;
  }
  return buttons;
}
