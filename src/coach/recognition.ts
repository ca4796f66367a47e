// How long a player takes to see each pattern, over many games.

import { groupBy } from '../core/group-by.ts';
import type { ProofThemeId } from '../patterns/themes.ts';
import { median } from '../scoring/series.ts';
import type { Timings } from './timings.ts';

/** With fewer games behind it, a figure says more of the boards than of the player. */
export const LEAST_GAMES = 5;

/** Each time is a median, which one long look or one lucky guess does not move. */
export interface Recognition {
  readonly oneNumberMs: number;
  /** The slowest first. There is at least one. */
  readonly patterns: readonly { readonly theme: ProofThemeId; readonly ms: number }[];
}

/** Nothing until there are enough games for a pattern, and for what it is compared with. */
export function recognitionOf(games: readonly Timings[]): Recognition | undefined {
  const sightings = games.flatMap(({ patterns }, game) =>
    patterns.map((sighting) => ({ ...sighting, game })),
  );
  const patterns = [...groupBy(sightings, ({ theme }) => theme)]
    .filter(([, own]) => new Set(own.map(({ game }) => game)).size >= LEAST_GAMES)
    .map(([theme, own]) => ({ theme, ms: median(own.map(({ ms }) => ms))! }))
    .sort((a, b) => b.ms - a.ms);
  const plain = games.map(({ oneNumberMs }) => oneNumberMs).filter(({ length }) => length > 0);
  if (patterns.length === 0 || plain.length < LEAST_GAMES) return undefined;
  return { oneNumberMs: median(plain.flat())!, patterns };
}
