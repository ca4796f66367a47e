import type { Database } from './storage/database.ts';
import type { Player } from '../../formats/backup.ts';
import { readSummaries } from './storage/history.ts';
import { GUEST, readPlayers } from './storage/players.ts';
import type { Summary } from '../../scoring/summary.ts';

/** The players and their finished games, oldest first. */
export interface History {
  readonly players: readonly Player[];
  readonly games: readonly Summary[];
  nameOf(playerId: string): string;
}

export async function readHistory(db: Database): Promise<History> {
  const [players, games] = await Promise.all([readPlayers(db), readSummaries(db)]);
  const names = new Map(players.map(({ id, name }) => [id, name]));
  // Games whose player was lost to damage, or deleted in another tab, must still be reachable.
  for (const { playerId } of games) {
    if (names.has(playerId)) continue;
    players.push({ id: playerId, name: 'Unknown player' });
    names.set(playerId, 'Unknown player');
  }
  return { players, games, nameOf: (playerId) => names.get(playerId) ?? GUEST.name };
}
