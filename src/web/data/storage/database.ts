// The schema, and a tab's connection. docs/storage.md describes what each store holds.

import { signal } from '@preact/signals';
import {
  openDB,
  unwrap,
  type DBSchema,
  type IDBPDatabase,
  type IDBPObjectStore,
  type IDBPTransaction,
  type StoreNames,
} from 'idb';
import { storageFaultOf, type StorageFault } from '../../platform/storage-fault.ts';
import { emptyPages } from './summary-pages.ts';

const NAME = 'surefoot';
const VERSION = 2;
/** A browser can leave a request to open unanswered for good. */
const PATIENCE_MS = 5000;
/** The errors of a connection that was closed, and of one whose server process has ended. */
const LOST_CONNECTION = ['InvalidStateError', 'UnknownError'];

/** Values are `unknown` because each is checked as it is read. */
interface Schema extends DBSchema {
  settings: { key: string; value: unknown };
  players: { key: string; value: unknown };
  records: { key: string; value: unknown };
  summaries: { key: number; value: unknown };
  digests: { key: string; value: unknown };
  saves: { key: string; value: unknown };
  journal: { key: [lease: string, firstEntry: number]; value: unknown };
  clocks: { key: string; value: unknown };
  attempts: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

type Connection = IDBPDatabase<Schema>;
export type Store = StoreNames<Schema>;
export type Transaction = IDBPTransaction<Schema, Store[], 'readwrite'>;

const KEYED_STORES = [
  'settings',
  'players',
  'records',
  'digests',
  'saves',
  'journal',
  'clocks',
] as const;

/** A transaction raises this event on its connection when it sets a damaged entry aside. */
export const DAMAGE_EVENT = 'damage';

export class Database {
  /** Goes up whenever any tab changes the history, the players or the shelf. */
  readonly changes = signal(0);
  /** Why nothing is being saved, while that is so. */
  readonly fault = signal<StorageFault | undefined>(undefined);
  /** How many damaged entries this tab has come upon. */
  readonly damageFound = signal(0);

  readonly #otherTabs = new BroadcastChannel(NAME);
  #connection: Promise<Connection> | undefined;
  #hasAskedToKeep = false;

  constructor() {
    this.#otherTabs.onmessage = () => this.changes.value++;
  }

  readonly reportFault = (error: unknown): void => {
    this.fault.value = storageFaultOf(error);
  };

  /** Reads from one store, without holding up other readers. */
  async read<Name extends Store, Result>(
    name: Name,
    read: (store: IDBPObjectStore<Schema, [Name], Name>) => Promise<Result>,
  ): Promise<Result> {
    return this.#connected((connection) => read(connection.transaction(name).objectStore(name)));
  }

  /** Does all of `work` or none of it. Reading needs this too, if it may set damage aside. */
  transact<Result>(
    stores: readonly Store[],
    work: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    return this.#connected((connection) =>
      complete(connection.transaction(storesIn(connection, stores), 'readwrite'), work),
    );
  }

  noteChange(): void {
    this.changes.value = this.changes.peek() + 1;
    this.#otherTabs.postMessage('changed');
  }

  /** Asks the browser not to evict the data. Some show a prompt, so this waits until there is any. */
  askToKeep(): void {
    if (this.#hasAskedToKeep) return;
    this.#hasAskedToKeep = true;
    void storageManager()
      ?.persist?.()
      .catch(() => false);
  }

  /** A connection can die with no event, as in a background tab on iOS. Then a new one is tried. */
  async #connected<Result>(use: (connection: Connection) => Promise<Result>): Promise<Result> {
    const opening = this.#open();
    const connection = await opening;
    try {
      return await use(connection);
    } catch (error) {
      if (!(error instanceof DOMException && LOST_CONNECTION.includes(error.name))) throw error;
      connection.close();
      if (this.#connection === opening) this.#connection = undefined;
      return use(await this.#open());
    }
  }

  /** It connects when first used, and again after a failure. */
  #open(): Promise<Connection> {
    this.#connection ??= connect((fault) => {
      this.#connection = undefined;
      this.fault.value = fault;
    }).then(
      (connection) => {
        connection.addEventListener(DAMAGE_EVENT, () => this.damageFound.value++);
        return connection;
      },
      (error: unknown) => {
        this.#connection = undefined;
        // A browser with no IndexedDB at all raises an ordinary error.
        throw error instanceof DOMException ? error : new DOMException(String(error));
      },
    );
    return this.#connection;
  }
}

/** It is missing over plain HTTP, and in WebKitGTK. */
export function storageManager(): Partial<StorageManager> | undefined {
  return (navigator as Partial<Navigator>).storage;
}

/** A database that had no room to be upgraded lacks the newer stores. */
function storesIn(connection: Connection, stores: readonly Store[]): Store[] {
  return stores.filter((name) => connection.objectStoreNames.contains(name));
}

async function complete<Result>(
  transaction: Transaction,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const working = work(transaction).catch((error: unknown) => {
    abort(transaction);
    throw error;
  });
  const [worked, done] = await Promise.allSettled([working, transaction.done]);
  // When the browser aborts, as on a full disk, only the transaction knows why.
  if (transaction.error) throw transaction.error;
  if (worked.status === 'rejected') throw worked.reason;
  if (done.status === 'rejected') throw done.reason;
  return worked.value;
}

export async function entriesOf<Name extends Store>(
  transaction: Transaction,
  name: Name,
): Promise<[Schema[Name]['key'], unknown][]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return keys.map((key, index) => [key, values[index]]);
}

function abort(transaction: Transaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** With no room for an upgrade, the games that release 1.0 stored must still open. */
function connect(disconnect: (fault: StorageFault) => void): Promise<Connection> {
  return connectAt(VERSION, disconnect).catch((error: unknown) => {
    if (storageFaultOf(error) !== 'full') throw error;
    return connectAt(1, disconnect);
  });
}

async function connectAt(
  version: number,
  disconnect: (fault: StorageFault) => void,
): Promise<Connection> {
  // A failed upgrade is reported as a bare abort. Only its transaction knows why, as on a full disk.
  let upgradeFailure: unknown;
  const opening = openDB<Schema>(NAME, version, {
    upgrade(created, from, _to, transaction) {
      transaction.done.catch(() => (upgradeFailure = transaction.error));
      if (from < 1) createStores(created);
      if (from < 2 && version >= 2) created.createObjectStore('attempts');
    },
    blocking(_, wantedVersion, event) {
      (event.target as IDBDatabase).close();
      disconnect(wantedVersion === null ? 'cleared' : 'newer');
    },
    terminated: () => disconnect('cleared'),
  }).catch((error: unknown) => {
    throw upgradeFailure ?? error;
  });
  const timeout = new Promise<never>((_, reject) => {
    setTimeout(
      () => reject(new DOMException('The database did not open.', 'TimeoutError')),
      PATIENCE_MS,
    );
  });
  return Promise.race([opening, timeout]);
}

function createStores(created: Connection): void {
  for (const name of KEYED_STORES) {
    created.createObjectStore(name);
  }
  created.createObjectStore('damaged', { autoIncrement: true });
  const summaries = unwrap(created.createObjectStore('summaries'));
  emptyPages().forEach((page, number) => summaries.put(page, number));
}
