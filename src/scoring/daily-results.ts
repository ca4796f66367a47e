import { dailyKindOf, type DailyKind } from '../core/daily-kind.ts';
import { categoryOf, type Summary } from './summary.ts';

export type DayResults = Partial<Record<DailyKind, Summary>>;

/**
 * The game that stands for each board of each day: its ranked attempt, or with none, its first
 * practice win. A ranked win beats a ranked loss, since a backup can bring another device's attempt.
 */
export function dailyResults(games: readonly Summary[]): Map<string, DayResults> {
  const results = new Map<string, DayResults>();
  for (const game of games) {
    if (!game.day) continue;
    const kind = dailyKindOf(categoryOf(game.category).size);
    const day = results.get(game.day) ?? {};
    if (kind && weightOf(game) > weightOf(day[kind]))
      results.set(game.day, { ...day, [kind]: game });
  }
  return results;
}

function weightOf(game: Summary | undefined): number {
  if (!game) return 0;
  const isAttempt = categoryOf(game.category).origin === 'daily';
  return (game.ranked ? 4 : 0) + (isAttempt ? 2 : 0) + (game.outcome === 'won' ? 1 : 0);
}
