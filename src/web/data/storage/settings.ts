// Each setting has its own key, so that two tabs changing different ones keep both.

import { entriesOf, type Database } from './database.ts';

export async function readSettings(db: Database): Promise<Record<string, unknown>> {
  return Object.fromEntries(
    await db.transact(['settings'], (transaction) => entriesOf(transaction, 'settings')),
  );
}

export async function writeSettings(db: Database, changes: Record<string, unknown>): Promise<void> {
  await db.transact(['settings'], async (transaction) => {
    const store = transaction.objectStore('settings');
    const writes = Object.entries(changes).map(([name, value]) => store.put(value, name));
    transaction.commit();
    await Promise.all(writes);
  });
}
