import { groupBy } from '../../../core/group-by.ts';
import type { Summary } from '../../../scoring/summary.ts';
import type { History } from '../../data/history.ts';
import { sortCategories } from '../../widgets/categories.ts';

/** Stands for every category, in an address and in the list. */
export const ALL = 'all';

/** What a page of Progress is about. */
export interface Selection {
  readonly history: History;
  readonly playerId: string;
  /** Nothing for all of them. */
  readonly category?: string;
  /** Those that have games, in the order in which to list them. */
  readonly categories: ReadonlyMap<string, readonly Summary[]>;
  /** In the order of finishing. */
  readonly games: readonly Summary[];
}

interface Wishes {
  readonly playerId: string;
  readonly category?: string;
  /** Whether it is for the scores, which have every player's games, and no practice. */
  readonly isForScores: boolean;
}

/** With no category wished for, or one that has no games, it takes that of the last ranked game. */
export function select(
  history: History,
  { playerId, category: wanted, isForScores }: Wishes,
): Selection {
  const pool = history.games.filter((game) =>
    isForScores ? game.ranked : game.playerId === playerId,
  );
  const groups = groupBy(pool, (game) => game.category);
  const categories = new Map(sortCategories(groups.keys()).map((key) => [key, groups.get(key)!]));
  const last = pool.findLast((game) => game.ranked && game.playerId === playerId);
  const usual = (last ?? pool.findLast(({ ranked }) => ranked))?.category;
  const category = wanted === ALL ? undefined : wanted && groups.has(wanted) ? wanted : usual;
  return {
    history,
    playerId,
    category,
    categories,
    games: category ? groups.get(category)! : pool,
  };
}
