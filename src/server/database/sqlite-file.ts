import { statfsSync } from 'node:fs';
import sqlite, { type Database, type JSValue } from 'node-sqlite3-wasm';

/** A write that fails with less than this free has failed for lack of room. */
const NEARLY_FULL_BYTES = 4_000_000;

/** One connection to SQLite. Each call blocks until the disk has answered, so it has its own thread. */
export class SqliteFile {
  #database: Database | undefined;
  #path = '';

  open(path: string): void {
    this.#path = path;
    this.#database = new sqlite.Database(path);
    // This build has no shared memory, so its write-ahead log needs the file to itself.
    this.#database.exec('pragma locking_mode = exclusive; pragma journal_mode = wal');
    this.#database.exec('pragma synchronous = full; pragma cache_size = -16000');
  }

  query(sql: string, values: readonly unknown[]): unknown[] {
    const database = this.#database!;
    // After some faults, such as a full disk, SQLite has rolled back already.
    if (sql === 'rollback' && !database.inTransaction) return [];
    try {
      return database.all(sql, values as JSValue[]);
    } catch (cause) {
      // The library reports every failed write alike.
      const isFull = String(cause).includes('I/O') && isNearlyFull(this.#path);
      throw isFull ? new Error('The disk is full.', { cause }) : cause;
    }
  }

  close(): void {
    this.#database?.close();
  }
}

function isNearlyFull(path: string): boolean {
  try {
    const { bavail, bsize } = statfsSync(path);
    return bavail * bsize < NEARLY_FULL_BYTES;
  } catch {
    return false;
  }
}
