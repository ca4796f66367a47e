// The training log. Entries are only ever added, under ids of their own, so nothing counts twice.

import { ATTEMPT, type Attempt } from '../../../formats/attempt.ts';
import { checkShape } from '../../../formats/json.ts';
import { parseOrSetAside } from './damaged.ts';
import { entriesOf, type Database, type Transaction } from './database.ts';
import { OWNER_STORES, ownerFor, readHeirs } from './owners.ts';

/** Every player's, in no order. */
export function readAttempts(db: Database): Promise<Attempt[]> {
  return db.transact(['attempts', 'damaged'], attemptsIn);
}

/** Each attempt once, the oldest first. */
export function withUnsaved(stored: readonly Attempt[], unsaved: readonly Attempt[]): Attempt[] {
  const byId = new Map([...unsaved, ...stored].map((attempt) => [attempt.id, attempt]));
  return [...byId.values()].sort((a, b) => a.at - b.at);
}

/** Adds those that are not here yet, unless their player has been deleted. Returns how many. */
export function addAttempts(db: Database, attempts: readonly Attempt[]): Promise<number> {
  return db.transact(['attempts', ...OWNER_STORES], async (transaction) => {
    if (!isUpgraded(transaction)) throw new DOMException('No room.', 'QuotaExceededError');
    const store = transaction.objectStore('attempts');
    const heirs = await readHeirs(transaction);
    let added = 0;
    for (const attempt of attempts) {
      const playerId = await ownerFor(transaction, attempt.playerId);
      const isDeleted = playerId !== attempt.playerId && heirs.get(attempt.playerId) === null;
      if (isDeleted || (await store.getKey(attempt.id))) continue;
      await store.put({ ...attempt, playerId }, attempt.id);
      added++;
    }
    return added;
  });
}

/** Gives a player's attempts to their heir, or deletes them if there is none. */
export async function passOnAttempts(
  transaction: Transaction,
  playerId: string,
  heirId: string | null,
): Promise<void> {
  if (!isUpgraded(transaction)) return;
  const store = transaction.objectStore('attempts');
  const theirs = (await attemptsIn(transaction)).filter((each) => each.playerId === playerId);
  await Promise.all(
    theirs.map((attempt) =>
      heirId ? store.put({ ...attempt, playerId: heirId }, attempt.id) : store.delete(attempt.id),
    ),
  );
}

/** A database of version 1 stays so for as long as storage is full. */
function isUpgraded(transaction: Transaction): boolean {
  return transaction.objectStoreNames.contains('attempts');
}

async function attemptsIn(transaction: Transaction): Promise<Attempt[]> {
  if (!isUpgraded(transaction)) return [];
  const attempts = await Promise.all(
    (await entriesOf(transaction, 'attempts')).map(([key, value]) =>
      parseOrSetAside(transaction, { store: 'attempts', key, value }, () =>
        checkShape(ATTEMPT, value),
      ),
    ),
  );
  return attempts.filter((attempt) => attempt !== undefined);
}
