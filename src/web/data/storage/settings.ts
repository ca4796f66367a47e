// Each setting has its own key, so that two tabs changing different ones keep both.

import { entriesOf, type Database } from './database.ts';
import { WARNED_KEY } from './eviction.ts';
import { HEIRS_KEY } from './owners.ts';
import { noteSpentDailies, parseSpentDailies, SPENT_DAILIES_KEY } from './spent-dailies.ts';

/** These are about one browser, or are merged in a way of their own. */
const NEVER_IMPORTED = ['playerId', HEIRS_KEY, WARNED_KEY, SPENT_DAILIES_KEY];

export async function readSettings(db: Database): Promise<Record<string, unknown>> {
  return Object.fromEntries(
    await db.transact(['settings'], (transaction) => entriesOf(transaction, 'settings')),
  );
}

/** Takes from a backup the settings that are not set here. Who is playing is never one of them. */
export async function importSettings(
  db: Database,
  settings: Record<string, unknown>,
): Promise<void> {
  await db.transact(['settings'], async (transaction) => {
    const store = transaction.objectStore('settings');
    const kept = new Set([...NEVER_IMPORTED, ...(await store.getAllKeys())]);
    for (const [name, value] of Object.entries(settings)) {
      if (!kept.has(name)) await store.put(value, name);
    }
    await noteSpentDailies(transaction, parseSpentDailies(settings[SPENT_DAILIES_KEY]));
  });
}

export async function writeSettings(db: Database, changes: Record<string, unknown>): Promise<void> {
  await db.transact(['settings'], async (transaction) => {
    const store = transaction.objectStore('settings');
    const writes = Object.entries(changes).map(([name, value]) => store.put(value, name));
    transaction.commit();
    await Promise.all(writes);
  });
}
