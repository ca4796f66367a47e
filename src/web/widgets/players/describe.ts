import { counted } from '../../../core/words.ts';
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

/** The players as a list to choose from, in which namesakes show their number of games. */
export function playerOptions({ players, games }: History): Option<string>[] {
  return players.map(({ id, name }) => {
    if (!players.some((other) => other.name === name && other.id !== id))
      return { value: id, label: name };
    return {
      value: id,
      label: `${name} (${counted(games.filter((game) => game.playerId === id).length, 'game')})`,
    };
  });
}
