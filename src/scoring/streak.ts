// A day counts for the daily streak if the first attempt at either of its boards was a ranked win.

import { addDays, isDay } from './days.ts';
import type { Summary } from './summary.ts';

type Games = readonly Pick<Summary, 'day' | 'ranked' | 'outcome'>[];

/** How many days in a row were won, ending with `day`. */
export function dailyStreak(games: Games, day: string): number {
  const won = daysWon(games);
  let streak = 0;
  while (won.has(addDays(day, -streak))) streak++;
  return streak;
}

/** Yesterday's streak stands for as long as today can still be won. */
export function currentDailyStreak(games: Games, today: string, hasAttemptLeft: boolean): number {
  return dailyStreak(games, today) || (hasAttemptLeft ? dailyStreak(games, addDays(today, -1)) : 0);
}

export function longestDailyStreak(games: Games): number {
  const won = daysWon(games);
  let [streak, longest] = [0, 0];
  for (const day of [...won].sort()) {
    streak = won.has(addDays(day, -1)) ? streak + 1 : 1;
    longest = Math.max(longest, streak);
  }
  return longest;
}

function daysWon(games: Games): Set<string> {
  return new Set(
    games
      .flatMap(({ day, ranked, outcome }) => (day && ranked && outcome === 'won' ? day : []))
      .filter(isDay),
  );
}
