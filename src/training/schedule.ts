// When a missed theme comes back.

import { DAY_MS, MINUTE_MS } from '../core/durations.ts';
import type { Attempt } from '../formats/attempt.ts';

/** The wait after a miss, and after each success that follows. Past the last, a theme is learnt. */
const WAITS_MS = [2 * MINUTE_MS, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 21 * DAY_MS];

/** The themes whose time has come, the longest overdue first. */
export function dueThemes(log: readonly Attempt[], now: number): string[] {
  const waiting = new Map<string, { stage: number; dueAt: number }>();
  for (const attempt of log) {
    if (attempt.kind !== 'puzzle') continue;
    const { theme, solved, at } = attempt;
    const last = waiting.get(theme);
    // A success before its time shows only that the miss is still fresh in mind.
    if (solved && (!last || at < last.dueAt)) continue;
    const stage = solved ? last!.stage + 1 : 0;
    const wait = WAITS_MS[stage];
    if (wait === undefined) waiting.delete(theme);
    else waiting.set(theme, { stage, dueAt: at + wait });
  }
  return [...waiting]
    .filter(([, { dueAt }]) => dueAt <= now)
    .sort(([, a], [, b]) => a.dueAt - b.dueAt)
    .map(([theme]) => theme);
}
