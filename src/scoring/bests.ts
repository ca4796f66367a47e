import { groupBy } from '../core/group-by.ts';
import { bbbvPerSecond, efficiency } from '../core/metrics.ts';
import { setsTime } from './ranking.ts';
import type { Summary } from './summary.ts';

/** The ways to be best in a category. `hundred` is the most wins in 100 games running. */
export const FEATS = ['time', 'speed', 'efficiency', 'streak', 'hundred'] as const;
export type Feat = (typeof FEATS)[number];

export interface Best {
  readonly value: number;
  /** The game that first reached it. */
  readonly game: Summary;
}

/** A feat is absent until a win counts for it. */
export type Bests = Readonly<Partial<Record<Feat, Best>>>;

export interface Standing extends Bests {
  readonly playerId: string;
}

const RUN = 100;

/** Of one player's games in one category, oldest first. Practice counts for nothing. */
export function bestsOf(games: readonly Summary[]): Bests {
  const bests: Partial<Record<Feat, Best>> = {};
  function offer(feat: Feat, value: number | undefined, game: Summary): void {
    if (value === undefined) return;
    const held = bests[feat];
    if (!held || compareFeat(feat, value, held.value) < 0) bests[feat] = { value, game };
  }

  const ranked = games.filter((game) => game.ranked);
  let [streak, winsInRun] = [0, 0];
  ranked.forEach((game, index) => {
    if (index >= RUN && ranked[index - RUN]!.outcome === 'won') winsInRun--;
    streak = game.outcome === 'won' ? streak + 1 : 0;
    if (streak === 0) return;
    offer('streak', streak, game);
    offer('hundred', ++winsInRun, game);
    if (!setsTime(game)) return;
    offer('time', game.timeMs, game);
    offer('speed', bbbvPerSecond(game), game);
    offer('efficiency', efficiency(game), game);
  });
  return bests;
}

/** Each winner's bests, from everyone's games in one category, oldest first. */
export function standingsOf(games: readonly Summary[]): Standing[] {
  return [...groupBy(games, ({ playerId }) => playerId)]
    .map(([playerId, own]) => ({ playerId, ...bestsOf(own) }))
    .filter(({ streak }) => streak);
}

/** The best at a feat first. Of equals, whoever got there earlier ranks higher. */
export function rankBy(feat: Feat, standings: readonly Standing[]): Standing[] {
  return standings.toSorted(({ [feat]: a }, { [feat]: b }) => {
    if (!a || !b) return Number(!a) - Number(!b);
    return compareFeat(feat, a.value, b.value) || a.game.date - b.game.date;
  });
}

/** The best of anyone at each feat. */
export function recordsOf(standings: readonly Standing[]): Bests {
  return Object.fromEntries(FEATS.map((feat) => [feat, rankBy(feat, standings)[0]?.[feat]]));
}

/** Negative if `a` is better. */
function compareFeat(feat: Feat, a: number, b: number): number {
  return feat === 'time' ? a - b : b - a;
}
