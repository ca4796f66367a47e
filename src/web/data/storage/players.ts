import * as v from 'valibot';
import { PLAYER, type Player } from '../../../formats/backup.ts';
import { checkShape } from '../../../formats/json.ts';
import { randomId } from '../../platform/random-id.ts';
import { passOnAttempts } from './attempts.ts';
import { parseOrSetAside } from './damaged.ts';
import { entriesOf, type Database, type Transaction } from './database.ts';
import { GUEST_ID } from './guest.ts';
import { assignRecords, removeRecords, summariesIn } from './history.ts';
import { noteHeir, OWNER_STORES, ownerFor, readHeirs } from './owners.ts';
import { assignSaves, SAVE_STORES } from './saves.ts';

/** All but Guest, who is never stored, so as to be one player on every device. */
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
  return players.filter((player) => player !== undefined);
}

/** Creates a player, or renames the one with that id. */
export async function savePlayer(db: Database, name: string, id = randomId()): Promise<Player> {
  const player = v.parse(PLAYER, { id, name, namedAt: Date.now() });
  await db.transact(['players'], (transaction) =>
    transaction.objectStore('players').put(player, id),
  );
  db.askToKeep();
  db.noteChange();
  return player;
}

/** Adds a player from a backup, unless they are here, or were merged into another. */
export function importPlayer(db: Database, player: Player): Promise<boolean> {
  return db.transact(OWNER_STORES, async (transaction) => {
    const players = transaction.objectStore('players');
    const [known, heirs] = await Promise.all([players.getKey(player.id), readHeirs(transaction)]);
    if (player.id === GUEST_ID || known || heirs.get(player.id)) return false;
    await players.put(player, player.id);
    return true;
  });
}

/** Gives all of a player's games to another, and removes the first. */
export async function mergePlayer(db: Database, id: string, intoId: string): Promise<void> {
  await db.transact([...SAVE_STORES, 'attempts'], async (transaction) => {
    const heirId = await ownerFor(transaction, intoId);
    // Another tab has merged them the other way.
    if (heirId === id) return;
    await assignRecords(transaction, await gamesOf(transaction, id), heirId);
    await removePlayer(transaction, id, heirId);
  });
  db.noteChange();
}

/**
 * Deletes a player with their finished games, but only if there are `expected` of those, as the
 * question said. Returns whether it did. Their unfinished games go to Guest.
 */
export async function deletePlayer(db: Database, id: string, expected: number): Promise<boolean> {
  const isDeleted = await db.transact([...SAVE_STORES, 'attempts'], async (transaction) => {
    const ids = await gamesOf(transaction, id);
    if (ids.length !== expected) return false;
    await removeRecords(transaction, ids);
    await removePlayer(transaction, id, null);
    return true;
  });
  db.noteChange();
  return isDeleted;
}

async function gamesOf(transaction: Transaction, id: string): Promise<string[]> {
  return (await summariesIn(transaction)).flatMap((game) => (game.playerId === id ? game.id : []));
}

async function removePlayer(
  transaction: Transaction,
  id: string,
  heirId: string | null,
): Promise<void> {
  await assignSaves(transaction, id, heirId ?? GUEST_ID);
  await passOnAttempts(transaction, id, heirId);
  if (id === GUEST_ID) return;
  await transaction.objectStore('players').delete(id);
  await noteHeir(transaction, id, heirId);
}
