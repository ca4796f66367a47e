import { rank, setsTime } from '../../../scoring/ranking.ts';
import type { Summary } from '../../../scoring/summary.ts';
import type { History } from '../../data/history.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import type { Option } from '../../ui/fields.tsx';
import { categoryName } from '../categories.ts';

export function gamesOf({ games }: History, playerId: string): Summary[] {
  return games.filter((game) => game.playerId === playerId);
}

/** A line by which players know themselves. */
export function describePlayer(history: History, playerId: string): string {
  const games = gamesOf(history, playerId);
  const last = games.at(-1);
  if (!last) return say('players.noGames');
  const ranked = games.filter((game) => game.ranked);
  const won = ranked.filter(({ outcome }) => outcome === 'won').length;
  const tally = { played: ranked.length, won };
  return last.date === 0
    ? say('players.tally', tally)
    : say('players.details', { ...tally, date: last.finishedAt });
}

/** In the category of their latest win. */
export function describeBestTime(history: History, playerId: string): string | undefined {
  const games = gamesOf(history, playerId);
  const category = games.findLast(setsTime)?.category;
  const [best] = rank(games.filter((game) => game.category === category));
  return (
    best &&
    say('players.best', { time: formatTime(best.timeMs), category: categoryName(best.category) })
  );
}

export function playerOptions({ players }: Pick<History, 'players'>): Option<string>[] {
  return players.map(({ id, name }) => ({ value: id, label: name }));
}
