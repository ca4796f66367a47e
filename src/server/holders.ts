import type { Member } from '../club/answers.ts';
import type { Context } from './context.ts';
import { LruCache } from './lru-cache.ts';
import { memberOf, present } from './members.ts';

/** A member, on one device. */
export interface Caller extends Member {
  readonly tokenHash: string;
}

export type Freshness = 'current' | 'recent';

const TOKENS_IN_MEMORY = 10_000;
/** How long a revoked token can go on making moves, if this process never hears of it. */
const TRUSTED_MS = 10_000;

/** Finds whose a token is. */
export class Holders {
  readonly #context: Context;
  #known = new LruCache<{ caller: Caller; readAt: number }>(TOKENS_IN_MEMORY);

  constructor(context: Context) {
    this.#context = context;
    const forget = (): unknown => (this.#known = new LruCache(TOKENS_IN_MEMORY));
    context.events.on('revoked', forget).on('gap', forget);
  }

  async current(tokenHash: string): Promise<Caller | undefined> {
    // What is read during a revocation goes into the cache that it has thrown away.
    const [known, readAt] = [this.#known, this.#context.now()];
    const row = await present(this.#context.db)
      .innerJoin('devices', 'member_id', 'id')
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
    if (row)
      return known.set(tokenHash, { caller: { ...memberOf(row), tokenHash }, readAt }).caller;
    known.delete(tokenHash);
    return undefined;
  }

  /** For moves, whose cost a query would double. The name and `isHost` may be out of date. */
  async recent(tokenHash: string): Promise<Caller | undefined> {
    const known = this.#known.get(tokenHash);
    const isTrusted = known && this.#context.now() - known.readAt < TRUSTED_MS;
    return isTrusted ? known.caller : this.current(tokenHash);
  }
}
