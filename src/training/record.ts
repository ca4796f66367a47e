// What a player's log of attempts adds up to. A log is in the order of time.

import { groupBy } from '../core/group-by.ts';
import type { Attempt, PuzzleAttempt } from '../formats/attempt.ts';

/** A theme's results are shown this many at a time. */
export const RECENT = 10;

export interface ThemeRecord {
  readonly tried: number;
  /** Whether each of the latest was solved, the oldest first. */
  readonly latest: readonly boolean[];
  /** The share of those that were. */
  readonly recent: number;
  /** The same for all before them, if there are any. */
  readonly earlier?: number;
}

export function lessonsDone(log: readonly Attempt[]): Set<string> {
  return new Set(log.flatMap((attempt) => (attempt.kind === 'lesson' ? attempt.lesson : [])));
}

export function bestRush(log: readonly Attempt[]): number {
  return log.reduce((best, each) => (each.kind === 'rush' ? Math.max(best, each.score) : best), 0);
}

export function themeRecords(log: readonly Attempt[]): Map<string, ThemeRecord> {
  const puzzles = log.filter((attempt) => attempt.kind === 'puzzle');
  const byTheme = [...groupBy(puzzles, ({ theme }) => theme)];
  return new Map(byTheme.map(([theme, attempts]) => [theme, recordOf(attempts)]));
}

function recordOf(attempts: readonly PuzzleAttempt[]): ThemeRecord {
  const results = attempts.map(({ solved }) => solved);
  const [before, latest] = [results.slice(0, -RECENT), results.slice(-RECENT)];
  const shareOf = (some: boolean[]): number => some.filter(Boolean).length / some.length;
  const earlier = before.length > 0 ? shareOf(before) : undefined;
  return { tried: results.length, latest, recent: shareOf(latest), earlier };
}
