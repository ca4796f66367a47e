// What a device keeps of a club. It has a database of its own, so that no backup carries a token.

import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';

const STORE = 'clubs';

const KEY = v.object({
  memberId: v.string(),
  name: v.string(),
  token: v.string(),
  /** The local player who plays as this member, if any does. */
  playerId: v.optional(v.string()),
  /** How far the member's games have been filed in the local history, and the latest of them. */
  filedUpTo: v.optional(v.string()),
  lastFiled: v.optional(v.array(v.string())),
});
export type Key = v.InferOutput<typeof KEY>;

const KEPT = v.object({
  keys: v.array(KEY),
  /** From links. They wait here for whoever joins next. */
  invitation: v.optional(v.string()),
  hostKey: v.optional(v.string()),
});
export type Kept = v.InferOutput<typeof KEPT>;

export class Keyring {
  /** Whether the last change reached storage. If not, it lasts until the tab closes. */
  isStored = true;

  readonly #path: string;
  #kept: Kept = { keys: [] };

  /** One host may serve several clubs, each under its own `path`. */
  constructor(path: string) {
    this.#path = path;
  }

  async read(): Promise<Kept> {
    await this.#withDatabase(async (db) => this.#adopt(await db.get(STORE, this.#path)));
    return this.#kept;
  }

  /** It starts from what is stored, so that no other tab's change is undone. */
  async change(edit: (kept: Kept) => Kept): Promise<void> {
    let edited: Kept | undefined;
    this.isStored = await this.#withDatabase(async (db) => {
      const { store, done } = db.transaction(STORE, 'readwrite');
      const write = async (): Promise<unknown> => {
        this.#adopt(await store.get(this.#path));
        return store.put((edited = edit(this.#kept)), this.#path);
      };
      await Promise.all([write(), done]);
    });
    this.#kept = edited ?? edit(this.#kept);
  }

  changeKey(memberId: string, changes: Partial<Key>): Promise<void> {
    return this.change((kept) => ({
      ...kept,
      keys: kept.keys.map((key) => (key.memberId === memberId ? { ...key, ...changes } : key)),
    }));
  }

  #adopt(stored: unknown): void {
    if (this.isStored && v.is(KEPT, stored)) this.#kept = stored;
  }

  /** Returns whether storage allowed it. */
  async #withDatabase(use: (db: IDBPDatabase) => Promise<void>): Promise<boolean> {
    let db: IDBPDatabase | undefined;
    try {
      db = await openDB('surefoot-club', 1, { upgrade: (made) => made.createObjectStore(STORE) });
      await use(db);
      return true;
    } catch {
      return false;
    } finally {
      db?.close();
    }
  }
}

/** Gives `key` to its player, and sets aside any that the player had. */
export function withKey(kept: Kept, key: Key): Kept {
  const before = kept.keys.find(({ memberId }) => memberId === key.memberId);
  const others = kept.keys
    .filter((each) => each !== before)
    .map((each) => (each.playerId === key.playerId ? { ...each, playerId: undefined } : each));
  return { ...kept, keys: [...others, { ...before, ...key }] };
}
