import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

interface Schema extends DBSchema {
  /** A setting a key, so that two tabs changing different ones keep both. */
  settings: { key: string; value: unknown };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('surefoot', 1, {
    upgrade: (created) => void created.createObjectStore('settings'),
  });
  return opening;
}
