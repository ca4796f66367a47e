import type { Summary } from './summary.ts';

const DAY_MS = 86_400_000;

/** How many days in a row, ending with `day`, the first attempt was a ranked win. */
export function dailyStreak(
  games: readonly Pick<Summary, 'day' | 'ranked' | 'outcome'>[],
  day: string,
): number {
  // A bare date parses as midnight UTC, where every day is as long as the next.
  const won = new Set(
    games.flatMap((game) =>
      game.day && game.ranked && game.outcome === 'won' ? Date.parse(game.day) : [],
    ),
  );
  let streak = 0;
  while (won.has(Date.parse(day) - streak * DAY_MS)) streak++;
  return streak;
}
