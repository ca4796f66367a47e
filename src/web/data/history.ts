import type { Summary } from '../../scoring/summary.ts';
import { say } from '../platform/language.ts';
import { namePlayers, type NamedPlayer } from './named-players.ts';
import type { Database } from './storage/database.ts';
import { GUEST_ID } from './storage/guest.ts';
import { readSummaries } from './storage/history.ts';
import { readPlayers } from './storage/players.ts';

/** The players, Guest first, and their games in the order of finishing. */
export interface History {
  readonly players: readonly NamedPlayer[];
  readonly games: readonly Summary[];
  /** No two players have the same. */
  nameOf(playerId: string): string;
}

export async function readHistory(db: Database): Promise<History> {
  const [stored, games] = await Promise.all([readPlayers(db), readSummaries(db)]);
  // Games whose player was lost to damage must still be reachable.
  const lost = new Set(games.map(({ playerId }) => playerId));
  for (const id of [GUEST_ID, ...stored.map((player) => player.id)]) lost.delete(id);
  const players = namePlayers([
    ...stored,
    ...[...lost].map((id) => ({ id, name: say('player.unknown') })),
  ]);
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return { players, games, nameOf: (playerId) => names.get(playerId) ?? say('player.guest') };
}
