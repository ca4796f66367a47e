import { InputError, orRefusal } from '../../../core/input-error.ts';
import { DAMAGE_EVENT, type Database, type Store, type Transaction } from './database.ts';

/**
 * Returns what `parse` makes of a stored value. One that it refuses is moved to the `damaged`
 * store, where it is kept but is in nobody's way.
 */
export async function parseOrSetAside<Parsed>(
  transaction: Transaction,
  entry: { store: Store; key: string; value: unknown },
  parse: () => Parsed,
): Promise<Parsed | undefined> {
  const parsed = orRefusal(parse);
  if (!(parsed instanceof InputError)) return parsed;
  await transaction.objectStore('damaged').add({ ...entry, reason: parsed.message });
  await transaction.objectStore(entry.store).delete(entry.key);
  transaction.db.dispatchEvent(new Event(DAMAGE_EVENT));
  return undefined;
}

export function readDamaged(db: Database): Promise<unknown[]> {
  return db.read('damaged', (store) => store.getAll());
}
