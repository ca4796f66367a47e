import * as v from 'valibot';
import { PLAYER, type Player } from '../../../formats/backup.ts';
import { checkShape } from '../../../formats/json.ts';
import { parseOrSetAside } from './damaged.ts';
import { entriesOf, type Database } from './database.ts';
import { GUEST_ID } from './guest.ts';
import { assignRecords, readSummaries, removeRecords } from './history.ts';
import { randomId } from '../../platform/random-id.ts';
import { RECORD_STORES } from './records.ts';

/** Guest is always there and is never stored, so that it is one player on every device. */
export const GUEST: Player = { id: GUEST_ID, name: 'Guest' };

/** Guest, and then the others by name. */
export async function readPlayers(db: Database): Promise<Player[]> {
  const players = await db.transact(['players', 'damaged'], async (transaction) => {
    const entries = await entriesOf(transaction, 'players');
    return Promise.all(
      entries.map(([key, value]) =>
        parseOrSetAside(transaction, { store: 'players', key, value }, () =>
          checkShape(PLAYER, value),
        ),
      ),
    );
  });
  return [
    GUEST,
    ...players
      .filter((player) => player !== undefined)
      .sort((a, b) => a.name.localeCompare(b.name)),
  ];
}

/** Creates a player, or renames the one with that id. */
export async function savePlayer(db: Database, name: string, id = randomId()): Promise<Player> {
  const player = v.parse(PLAYER, { id, name });
  await db.transact(['players'], (transaction) =>
    transaction.objectStore('players').put(player, id),
  );
  db.askToKeep();
  db.noteChange();
  return player;
}

/** Removes a player. Their games go to `heirId`, or with no heir are deleted. */
export async function removePlayer(db: Database, id: string, heirId?: string): Promise<void> {
  const ids = (await readSummaries(db))
    .filter(({ playerId }) => playerId === id)
    .map((game) => game.id);
  await db.transact(['players', ...RECORD_STORES], async (transaction) => {
    await (heirId ? assignRecords(transaction, ids, heirId) : removeRecords(transaction, ids));
    await transaction.objectStore('players').delete(id);
  });
  db.noteChange();
}
