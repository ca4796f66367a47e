import sqlite, { type Database, type JSValue } from 'node-sqlite3-wasm';

/** One connection to SQLite. Each call blocks until the disk has answered, so it has its own thread. */
export class SqliteFile {
  #database: Database | undefined;

  open(path: string): void {
    this.#database = new sqlite.Database(path);
    // This build has no shared memory, so its write-ahead log needs the file to itself.
    this.#database.exec('pragma locking_mode = exclusive; pragma journal_mode = wal');
    this.#database.exec('pragma synchronous = full; pragma cache_size = -16000');
  }

  query(sql: string, values: readonly unknown[]): unknown[] {
    const database = this.#database!;
    // After some faults, such as a full disk, SQLite has rolled back already.
    if (sql === 'rollback' && !database.inTransaction) return [];
    return database.all(sql, values as JSValue[]);
  }

  close(): void {
    this.#database?.close();
  }
}
