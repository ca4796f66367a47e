import { mkdir, open, realpath, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { claimFile } from './claim-file.ts';
import { SqliteDriver, type SqliteConnection } from './sqlite-driver.ts';
import type { Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Only one process can have the file, so there is no other to tell or to hear. */
export async function openSqlite(given: string, connect: () => SqliteConnection): Promise<Store> {
  await mkdir(dirname(given), { recursive: true });
  // It holds the mines of running games, so it is for its owner alone.
  await (await open(given, 'a', 0o600)).close();
  const path = await realpath(given);
  const release = await claimFile(path);
  // The library's own lock is a folder, which outlives a process that is killed.
  await rm(`${path}.lock`, { recursive: true, force: true });
  const file = connect();
  const close = (): Promise<void> => file.close().finally(release);
  await file.open(path).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const db = new Kysely<Tables>({
    dialect: {
      createDriver: () => new SqliteDriver(file),
      createAdapter: () => new AtomicAdapter(),
      createIntrospector: (of) => new SqliteIntrospector(of),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  return { db, tell: () => undefined, listen: () => Promise.resolve(), close };
}

/** So that a migration which is cut short leaves nothing behind. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
