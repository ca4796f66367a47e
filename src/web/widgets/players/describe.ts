import { categoryName } from '../categories.ts';
import type { History } from '../../data/history.ts';
import { rank, setsTime } from '../../../scoring/ranking.ts';
import type { Option } from '../../ui/fields.tsx';
import { formatDate, formatSeconds } from '../../platform/format.ts';

/** Enough about a player to tell them from another of the same name. */
export function describePlayer(history: History, playerId: string): string {
  const games = history.games.filter((game) => game.playerId === playerId);
  const last = games.at(-1);
  if (!last) return 'No games yet';
  const ranked = games.filter((game) => game.ranked);
  const won = ranked.filter(({ outcome }) => outcome === 'won').length;
  const category = games.findLast(setsTime)?.category;
  const [best] = rank(
    games.filter((game) => game.category === category),
    { bestOnly: true },
  );
  const record = best
    ? `; best ${formatSeconds(best.timeMs)} s on ${categoryName(best.category)}`
    : '';
  return `${ranked.length} played, ${won} won${record}; last played ${formatDate(last.date)}`;
}

export function playerOptions({ players }: History): Option<string>[] {
  return players.map(({ id, name }) => ({ value: id, label: name }));
}
