// Each setting has its own key, so that two tabs changing different ones keep both.

import { entriesOf, transact } from './database.ts';

export async function readSettings(): Promise<Record<string, unknown>> {
  return Object.fromEntries(
    await transact(['settings'], (transaction) => entriesOf(transaction, 'settings')),
  );
}

export async function writeSettings(changes: Record<string, unknown>): Promise<void> {
  await transact(['settings'], async (transaction) => {
    const store = transaction.objectStore('settings');
    const writes = Object.entries(changes).map(([name, value]) => store.put(value, name));
    transaction.commit();
    await Promise.all(writes);
  });
}
