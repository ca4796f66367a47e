import { bbbvPerSecond, efficiency } from '../core/metrics.ts';
import { setsTime } from './ranking.ts';
import type { Summary } from './summary.ts';

export interface Statistics {
  readonly played: number;
  readonly won: number;
  readonly winRate?: number;
  readonly currentStreak: number;
  readonly bestStreak: number;
  readonly bestMs?: number;
  readonly medianMs?: number;
  readonly bestSpeed?: number;
  readonly medianSpeed?: number;
  readonly medianEfficiency?: number;
}

/** Of one player's games in one category, oldest first. Practice counts for nothing. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  const ranked = games.filter((game) => game.ranked);
  let [won, currentStreak, bestStreak] = [0, 0, 0];
  for (const { outcome } of ranked) {
    if (outcome === 'won') won++;
    currentStreak = outcome === 'won' ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  const wins = ranked.filter(setsTime);
  const times = ascending(wins.map(({ timeMs }) => timeMs));
  const speeds = ascending(wins.map(bbbvPerSecond));
  return {
    played: ranked.length,
    won,
    winRate: ranked.length > 0 ? won / ranked.length : undefined,
    currentStreak,
    bestStreak,
    bestMs: times[0],
    medianMs: median(times),
    bestSpeed: speeds.at(-1),
    medianSpeed: median(speeds),
    medianEfficiency: median(ascending(wins.map(efficiency))),
  };
}

export interface Histogram {
  readonly from: number;
  readonly binWidth: number;
  readonly counts: number[];
}

/** About `bins` bins, of a round width. There must be at least one value. */
export function histogram(values: readonly number[], bins = 16): Histogram {
  const sorted = ascending(values);
  const [least, most] = [sorted[0]!, sorted.at(-1)!];
  const wanted = Math.max((most - least) / bins, 0.1);
  const magnitude = 10 ** Math.floor(Math.log10(wanted));
  const binWidth = [1, 2, 5, 10].map((step) => step * magnitude).find((width) => width >= wanted)!;
  const first = Math.floor(least / binWidth);
  const counts = Array<number>(Math.floor(most / binWidth) - first + 1).fill(0);
  for (const value of values) counts[Math.floor(value / binWidth) - first]!++;
  return { from: first * binWidth, binWidth, counts };
}

function ascending(values: readonly (number | undefined)[]): Float64Array {
  return Float64Array.from(values.filter((value) => value !== undefined)).sort();
}

function median(sorted: Float64Array): number | undefined {
  const { length } = sorted;
  return length === 0 ? undefined : (sorted[(length - 1) >> 1]! + sorted[length >> 1]!) / 2;
}
