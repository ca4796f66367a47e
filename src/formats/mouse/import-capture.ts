import type { Recording } from '../../core/record.ts';
import { derivedHeader } from '../derived-header.ts';
import { checkLimit } from '../limits.ts';
import type { Capture } from './events.ts';
import { playEvents } from './play-events.ts';
import { samplesFromEvents } from './samples.ts';

/** Plays another program's recording, and keeps it as one of ours. */
export function importCapture(capture: Capture): Recording {
  const { layout, events, mode, date, zoneless } = capture;
  checkLimit('recordedName', capture.player.length);
  const played = playEvents(capture);
  const reveal = capture.timedFromReveal ? played.firstReveal : undefined;
  const startMs = reveal === undefined ? 0 : events[reveal]!.timeMs;
  const endMs = Math.max((events[played.eventCount - 1]?.timeMs ?? 0) - startMs, 0);

  checkLimit('time', endMs);
  const log = onClock([...played.log], startMs, endMs);
  const samples = samplesFromEvents(events.slice(0, played.eventCount), capture.cellSize);
  const reveals = played.reveals.map((index) => log[index]!);
  const header = derivedHeader(
    layout,
    { reveals, endMs },
    { ...mode, date, ...(zoneless && { zoneless }) },
  );
  return {
    record: { header, layout, log },
    player: capture.player || undefined,
    track: onClock(samples, startMs, endMs),
    elapsedMs: played.over ? undefined : endMs,
  };
}

/**
 * Makes the times run from 0 and never back, in place. Where a file steps back, the earlier items
 * give way, so that the last one keeps its time: that is the time of the game.
 */
function onClock<T extends { readonly timeMs: number }>(
  items: T[],
  startMs: number,
  endMs: number,
): T[] {
  for (let index = items.length - 1, timeMs = endMs; index >= 0; index--) {
    const item = items[index]!;
    timeMs = Math.max(Math.min(item.timeMs - startMs, timeMs), 0);
    if (timeMs !== item.timeMs) items[index] = { ...item, timeMs };
  }
  return items;
}
