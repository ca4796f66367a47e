import { rank, setsTime } from './ranking.ts';
import { statisticsOf, type Statistics } from './statistics.ts';
import type { Summary } from './summary.ts';

/** A day's play, beside what came before it. */
export interface DaySummary {
  readonly played: number;
  readonly won: number;
  readonly timeMs: number;
  readonly fastest?: Summary;
  /** Whether `fastest` beat every earlier day's time. The first win of all beats nothing. */
  readonly isRecord: boolean;
  readonly statistics: Statistics;
  /** Of the games just before, which are the player's form rather than their whole past. */
  readonly before: Statistics;
}

const FORM_GAMES = 100;

/** Of one player's games in the order of finishing. Nothing if none ended from `from` until `to`. */
export function summarizeDay(
  games: readonly Summary[],
  [from, to]: readonly [number, number],
): DaySummary | undefined {
  const countBefore = (time: number): number =>
    games.findLastIndex(({ finishedAt }) => finishedAt < time) + 1;
  const start = countBefore(from);
  const own = games.slice(start, countBefore(to));
  if (own.length === 0) return undefined;
  const earlier = games.slice(0, start);
  const [fastest] = rank(own);
  const isBeaten = (game: Summary): boolean => !setsTime(game) || game.timeMs > fastest!.timeMs;
  return {
    played: own.length,
    won: own.filter(({ outcome }) => outcome === 'won').length,
    timeMs: own.reduce((sum, { timeMs }) => sum + timeMs, 0),
    fastest,
    isRecord: fastest !== undefined && earlier.some(setsTime) && earlier.every(isBeaten),
    statistics: statisticsOf(own),
    before: statisticsOf(earlier.slice(-FORM_GAMES)),
  };
}
