import { database } from './database.ts';

export async function readSettings(): Promise<Record<string, unknown>> {
  const { store } = (await database()).transaction('settings');
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

export async function writeSettings(changes: Record<string, unknown>): Promise<void> {
  const { store, done } = (await database()).transaction('settings', 'readwrite');
  await Promise.all([
    done,
    ...Object.entries(changes).map(([name, value]) => store.put(value, name)),
  ]);
}
