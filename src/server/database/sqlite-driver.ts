import type { CompiledQuery, DatabaseConnection, Driver, QueryResult } from 'kysely';
import { databaseFault } from './store.ts';

/** A `SqliteFile`, wherever it runs. It takes calls in the order in which they are made. */
export interface SqliteConnection {
  open(path: string): Promise<void>;
  query(sql: string, values: readonly unknown[]): Promise<unknown[]>;
  close(): Promise<void>;
}

interface Shared {
  readonly file: SqliteConnection;
  /** Resolves when the transactions that have been asked for so far are over. */
  free: Promise<void>;
}

/**
 * One caller's use of the one connection. The trip to its thread takes longer than most queries,
 * so a query waits for others' transactions, but not for the answers to other queries.
 */
class Loan implements DatabaseConnection {
  readonly #shared: Shared;
  #endTransaction: (() => void) | undefined;
  #begun: Promise<unknown> | undefined;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  async begin(): Promise<void> {
    const earlier = this.#shared.free;
    this.#shared.free = new Promise((resolve) => (this.#endTransaction = resolve));
    await earlier;
    // It touches no disk, so its answer is looked at only with the next.
    this.#begun = this.#run('begin');
  }

  /** If a commit fails, the transaction lasts until its rollback. */
  async commit(): Promise<void> {
    await this.#run('commit');
    this.#end();
  }

  async rollback(): Promise<void> {
    await this.#run('rollback').finally(() => this.#end());
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (!this.#endTransaction) await this.#shared.free;
    return { rows: (await this.#run(sql, parameters)) as Row[] };
  }

  streamQuery(): never {
    throw new Error('Nothing streams from SQLite.');
  }

  #end(): void {
    this.#endTransaction?.();
    this.#endTransaction = this.#begun = undefined;
  }

  async #run(sql: string, values: readonly unknown[] = []): Promise<unknown[]> {
    try {
      const [rows] = await Promise.all([this.#shared.file.query(sql, values), this.#begun]);
      return rows;
    } catch (error) {
      // The library gives SQLite's words, and not its codes.
      const { message } = error as Error;
      if (/is full/.test(message)) throw databaseFault('full', error);
      const isDown = /I\/O|readonly|unable to open|malformed/.test(message);
      throw isDown ? databaseFault('down', error) : error;
    }
  }
}

export class SqliteDriver implements Driver {
  readonly #shared: Shared;

  constructor(file: SqliteConnection) {
    this.#shared = { file, free: Promise.resolve() };
  }

  async init(): Promise<void> {}

  async destroy(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return Promise.resolve(new Loan(this.#shared));
  }

  async releaseConnection(): Promise<void> {}

  beginTransaction(loan: Loan): Promise<void> {
    return loan.begin();
  }

  commitTransaction(loan: Loan): Promise<void> {
    return loan.commit();
  }

  rollbackTransaction(loan: Loan): Promise<void> {
    return loan.rollback();
  }
}
