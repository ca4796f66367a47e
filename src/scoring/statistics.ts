import { bbbvPerSecond, efficiency } from '../core/metrics.ts';
import { setsTime } from './ranking.ts';
import { median } from './series.ts';
import type { Summary } from './summary.ts';

/** How a player usually does. Their peaks are in `Bests`. */
export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly winRate?: number;
  readonly currentStreak: number;
  readonly medianMs?: number;
  readonly medianSpeed?: number;
  readonly medianEfficiency?: number;
}

/** Of one player's games in one category, oldest first. Practice counts for nothing. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  const ranked = games.filter((game) => game.ranked);
  const won = ranked.filter(({ outcome }) => outcome === 'won').length;
  const wins = ranked.filter(setsTime);
  return {
    played: ranked.length,
    won,
    winRate: ranked.length > 0 ? won / ranked.length : undefined,
    currentStreak: ranked.length - 1 - ranked.findLastIndex(({ outcome }) => outcome !== 'won'),
    medianMs: median(wins.map(({ timeMs }) => timeMs)),
    medianSpeed: median(wins.map(bbbvPerSecond)),
    medianEfficiency: median(wins.map(efficiency)),
  };
}
