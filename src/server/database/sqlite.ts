import { mkdir, open, realpath, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import { claimFile } from './claim-file.ts';
import { databaseFault, type Store } from './store.ts';
import type { Tables } from './tables.ts';

/** A `SqliteFile`, wherever it runs. */
export interface SqliteConnection {
  open(path: string): Promise<void>;
  query(sql: string, values: readonly unknown[]): Promise<unknown[]>;
  close(): Promise<void>;
}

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

/** Lends its one connection to each caller in turn. */
class SqliteDriver implements Driver, DatabaseConnection {
  readonly #file: SqliteConnection;
  readonly #waiting: (() => void)[] = [];
  #isLent = false;

  constructor(file: SqliteConnection) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  async destroy(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#isLent) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#isLent = true;
    return this;
  }

  releaseConnection(): Promise<void> {
    const next = this.#waiting.shift();
    this.#isLent = next !== undefined;
    return Promise.resolve(next?.());
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    try {
      return { rows: (await this.#file.query(sql, parameters)) as Row[] };
    } catch (error) {
      // The library gives SQLite's words, and not its codes.
      const { message } = error as Error;
      if (/is full/.test(message)) throw databaseFault('full', error);
      if (/I\/O|readonly|unable to open|malformed/.test(message))
        throw databaseFault('down', error);
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error('Nothing streams from SQLite.');
  }
}
