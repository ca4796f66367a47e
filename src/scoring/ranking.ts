import type { Summary } from './summary.ts';

export interface Score extends Summary {
  readonly rank: number;
}

/** A win by the first click alone is luck, and sets no time. */
export function setsTime({ ranked, outcome, oneClick }: Summary): boolean {
  return ranked && outcome === 'won' && !oneClick;
}

/** The time that `win` had to beat: its player's best in its category, among the games before it. */
export function bestTimeBefore(games: readonly Summary[], win: Summary): number | undefined {
  const rivals = games
    .slice(0, games.indexOf(win))
    .filter(({ playerId, category }) => playerId === win.playerId && category === win.category);
  return rank(rivals)[0]?.timeMs;
}

/** The fastest of one category's games first. Of equal times, the earlier ranks higher. */
export function rank(games: readonly Summary[], { bestOnly = false } = {}): Score[] {
  const wins = games.filter(setsTime).sort((a, b) => a.timeMs - b.timeMs || a.date - b.date);
  const seen = new Set<string>();
  const listed = bestOnly
    ? wins.filter(({ playerId }) => !seen.has(playerId) && seen.add(playerId))
    : wins;
  return listed.map((win, index) => ({ ...win, rank: index + 1 }));
}

/** The fastest win on a board of each 3BV, the lowest 3BV first. */
export function bestForEachBbbv(games: readonly Summary[]): Summary[] {
  const bests = new Map<number, Summary>();
  for (const game of games) {
    if (setsTime(game) && game.timeMs < (bests.get(game.bbbv)?.timeMs ?? Infinity))
      bests.set(game.bbbv, game);
  }
  return [...bests.values()].sort((a, b) => a.bbbv - b.bbbv);
}
