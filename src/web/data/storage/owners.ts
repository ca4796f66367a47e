// Whose a game is, when its player may have been merged or deleted since, perhaps in another tab.

import * as v from 'valibot';
import { identifier } from '../../../formats/json.ts';
import type { Database, Transaction } from './database.ts';
import { GUEST_ID } from './guest.ts';

export const OWNER_STORES = ['players', 'settings'] as const;
export const HEIRS_KEY = 'heirs';

/** Each removed player, with the one that they were merged into, or `null` if they were deleted. */
const HEIRS = v.fallback(v.array(v.tuple([identifier, v.nullable(identifier)])), []);

export async function readHeirs(transaction: Transaction): Promise<Map<string, string | null>> {
  return new Map(v.parse(HEIRS, await transaction.objectStore('settings').get(HEIRS_KEY)));
}

export async function noteHeir(
  transaction: Transaction,
  id: string,
  heirId: string | null,
): Promise<void> {
  const heirs = [...(await readHeirs(transaction)).set(id, heirId)];
  const direct = heirs.map(([gone, heir]) => [gone, heir === id ? heirId : heir]);
  await transaction.objectStore('settings').put(direct, HEIRS_KEY);
}

/** The player who stands for `id` now: that one, their heir, or Guest. */
export async function ownerFor(transaction: Transaction, id: string): Promise<string> {
  if (id === GUEST_ID || (await transaction.objectStore('players').getKey(id))) return id;
  const heirId = (await readHeirs(transaction)).get(id);
  return heirId === undefined ? id : (heirId ?? GUEST_ID);
}

export function readOwnerFor(db: Database, id: string): Promise<string> {
  return db.transact(OWNER_STORES, (transaction) => ownerFor(transaction, id));
}

/** The player chosen last in any tab. */
export async function lastPlayer(transaction: Transaction): Promise<string> {
  const id = await transaction.objectStore('settings').get('playerId');
  return v.is(identifier, id) ? id : GUEST_ID;
}
