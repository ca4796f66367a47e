import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { randomId } from '../secrets.ts';
import { databaseFault, type Hearer, type Store } from './store.ts';
import type { Db } from './tables.ts';

const CHANNEL = 'surefoot';
const RELISTEN_MS = 1000;

export class PostgresStore implements Store {
  readonly db: Db;
  readonly #settings: pg.ClientConfig;
  readonly #pool: pg.Pool;
  /** Marks this process's own notifications, which come back to it. */
  readonly #mark = `${randomId()} `;
  #listener: pg.Client | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(url: string) {
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    this.#settings = {
      connectionString: url,
      application_name: 'surefoot',
      types,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      connectionTimeoutMillis: 4000,
      query_timeout: 8000,
      // A process that freezes must not keep its locks from the others.
      idle_in_transaction_session_timeout: 5000,
    };
    this.#pool = new pg.Pool(this.#settings);
    // A lost connection fails its next query. Its event, if nobody listened, would end the process.
    this.#pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
    this.db = new Kysely({ dialect: new PostgresDialect({ pool: namingFaults(this.#pool) }) });
  }

  tell(text: string): void {
    this.#pool.query('select pg_notify($1, $2)', [CHANNEL, this.#mark + text]).catch(ignore);
  }

  /** It connects again whenever its connection is lost. */
  async listen(hear: Hearer): Promise<void> {
    const client = (this.#listener = new pg.Client(this.#settings));
    client.on('error', ignore).on('notification', ({ payload = '' }) => {
      if (!payload.startsWith(this.#mark)) hear(payload.slice(this.#mark.length));
    });
    client.once('end', () => {
      if (this.#listener !== client) return;
      this.#retry = setTimeout(() => void this.listen(hear), RELISTEN_MS);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      hear();
    } catch {
      await client.end();
    }
  }

  async close(): Promise<void> {
    const listener = this.#listener;
    this.#listener = undefined;
    clearTimeout(this.#retry);
    await Promise.all([listener?.end(), this.#pool.end()]);
  }
}

/** The same pool, but a failure of the database itself is a refusal, and discards its connection. */
function namingFaults(pool: pg.Pool): PostgresPool {
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch((error: unknown) => {
      throw databaseFault(stateAfter(error) ?? 'down', error);
    });
    let fault: Error | undefined;
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      // Asking it to roll back would only wait again.
      if (fault) throw fault;
      return client.query(text, values).catch((error: unknown) => {
        const state = stateAfter(error);
        throw state ? (fault = databaseFault(state, error)) : error;
      });
    }
    return { query, release: () => client.release(fault) } as unknown as PostgresPoolClient;
  }
  return { connect, end: () => pool.end() };
}

/** By SQLSTATE: connection, read-only or idle transaction, deadlock, resources, operator, system. */
const UNAVAILABLE = /^(08|25006|25P03|40|53|57|58)/;
const DISK_FULL = '53100';

function stateAfter(error: unknown): 'down' | 'full' | undefined {
  if (!(error instanceof pg.DatabaseError)) return 'down';
  if (error.code === DISK_FULL) return 'full';
  return UNAVAILABLE.test(error.code ?? '') ? 'down' : undefined;
}

function ignore(): void {}
