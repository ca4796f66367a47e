// Where a game's time went.

import type { Gap } from './gaps.ts';
import type { Lapse } from './lapses.ts';

/** In whole milliseconds, which add up to the game's time. */
export interface TimeSplit {
  readonly thinkingMs: number;
  readonly travelMs: number;
  readonly wastedMs: number;
  /** Thinking and travel that cannot be told apart, since no pointer's track shows them. */
  readonly unsplitMs: number;
  /** What was on the clock when play began, in a game that goes on from another. */
  readonly setupMs: number;
}

const PARTS = ['setupMs', 'thinkingMs', 'travelMs', 'unsplitMs', 'wastedMs'] as const;

/** However slow the player, what a click takes beyond this is thought that was needed anyway. */
const SLOWEST_CLICK_MS = 500;

/** What one click costs this player: the median gap. */
export function clickTimeOf(gaps: readonly Gap[]): number {
  const durations = Float64Array.from(gaps, ({ durationMs }) => durationMs).sort();
  return Math.min(durations[durations.length >> 1] ?? 0, SLOWEST_CLICK_MS);
}

/** The time that each wasted click took, by its place in the log. A long gap is not all its fault. */
export function wastedTimes(gaps: readonly Gap[], lapses: readonly Lapse[]): Map<number, number> {
  const clickMs = clickTimeOf(gaps);
  const wasted = lapses.filter(({ kind }) => kind !== 'poor-trade');
  const places = new Set(wasted.map(({ click }) => click.index));
  return new Map(
    gaps
      .filter(({ index }) => places.has(index))
      .map(({ index, durationMs }) => [index, Math.min(durationMs, clickMs)]),
  );
}

export function splitTime(
  gaps: readonly Gap[],
  wasted: ReadonlyMap<number, number>,
  { startMs, endMs }: { startMs: number; endMs: number },
): TimeSplit {
  const time = { thinkingMs: 0, travelMs: 0, wastedMs: 0, unsplitMs: 0, setupMs: startMs };
  let restMs = endMs - startMs;
  for (const { index, durationMs, split } of gaps) {
    const wastedMs = wasted.get(index) ?? 0;
    // The way to a wasted click is the first part of its cost.
    const travelMs = Math.max((split?.travelMs ?? 0) - wastedMs, 0);
    time.wastedMs += wastedMs;
    time.travelMs += travelMs;
    time[split ? 'thinkingMs' : 'unsplitMs'] += durationMs - wastedMs - travelMs;
    restMs -= durationMs;
  }
  // After the last move of a game that was left, there was no cell to travel to.
  time[gaps.at(-1)?.split ? 'thinkingMs' : 'unsplitMs'] += restMs;
  return time;
}

/** The parts that a game has, in tenths of a second which still add up to its time. */
export function roundedParts(time: TimeSplit): { part: keyof TimeSplit; ms: number }[] {
  const rounded = (ms: number): number => Math.round(ms / 100) * 100;
  let sum = 0;
  return PARTS.flatMap((part) => {
    const before = sum;
    sum += time[part];
    const ms = rounded(sum) - rounded(before);
    return ms > 0 ? { part, ms } : [];
  });
}
