// Unfinished games.
//
// A game belongs to whichever tab holds its lease, a random token named in `saves`. The moves and
// the clock are stored under that token. So a tab can write without asking first, which matters as
// it closes, and what a tab writes after losing the game harms nothing.

import * as v from 'valibot';
import { checkShape, identifier, wholeNumber } from '../../../formats/json.ts';
import { randomId } from '../../platform/random-id.ts';
import { parseOrSetAside } from './damaged.ts';
import { entriesOf, type Database, type Transaction } from './database.ts';
import { lastPlayer, ownerFor } from './owners.ts';
import { packPart, unpackGame, type Part, type PlayedGame } from './stored-game.ts';
import { RECORD_STORES } from './stores.ts';

export const SAVE_STORES = ['saves', 'journal', 'clocks', ...RECORD_STORES] as const;

const SAVE = v.object({
  lease: identifier,
  name: v.optional(v.string()),
  /** Release 1.0 stored none. */
  playerId: v.optional(identifier),
});
const CLOCK = v.object({
  elapsedMs: wholeNumber,
  savedAt: wholeNumber,
  /** `over` lasts only from the deciding move until the result is filed. */
  state: v.picklist(['playing', 'shelved', 'over']),
});

export type SavedClock = v.InferOutput<typeof CLOCK>;

export interface Claim {
  readonly id: string;
  readonly lease: string;
  /** Its name on the shelf. */
  readonly name?: string;
  readonly playerId: string;
}

/** What any tab may change of a save, whoever holds it. */
export type Label = Pick<Claim, 'name' | 'playerId'>;

export interface Save extends Claim, PlayedGame {
  readonly clock: SavedClock;
}

/** `taken`: another tab has the game, or has finished it. `gone`: storage was cleared. */
export type ClaimStatus = 'held' | 'taken' | 'gone';

const NO_CLOCK: SavedClock = { elapsedMs: 0, savedAt: 0, state: 'playing' };

/** Stores the clock, and any part of the game from entry `from` on. The first starts the save. */
export async function extendSave(
  db: Database,
  claim: Claim,
  clock: SavedClock,
  news?: { from: number; part: Part; isFirst: boolean },
): Promise<ClaimStatus> {
  const { id, lease, name, playerId } = claim;
  const stored = await db.transact(['saves', 'journal', 'clocks'], async (transaction) => {
    const [saves, journal] = [transaction.objectStore('saves'), transaction.objectStore('journal')];
    const writes = [
      news?.isFirst && saves.put({ lease, name, playerId }, id),
      news?.isFirst && journal.delete(journalOf(lease)),
      news && journal.put(packPart(news.part), [lease, news.from]),
      transaction.objectStore('clocks').put(clock, lease),
    ].filter((write) => write instanceof Promise);
    const reading = saves.get(id);
    transaction.commit();
    return (await Promise.all([reading, ...writes]))[0];
  });
  return leaseIn(stored) === lease ? 'held' : checkClaim(db, claim);
}

/** Tells whether a claim still holds, and clears up after one that does not. */
export function checkClaim(db: Database, claim: Claim): Promise<ClaimStatus> {
  return db.transact(SAVE_STORES, (transaction) => statusOf(transaction, claim));
}

/** The name and the owner that a save has now. */
export function readLabel(db: Database, claim: Claim): Promise<Label> {
  return db.transact(SAVE_STORES, (transaction) => labelOf(transaction, claim));
}

/** Removes a game that was never started, and so has no result. */
export async function discardSave(db: Database, claim: Claim): Promise<void> {
  await db.transact(SAVE_STORES, async (transaction) => {
    if ((await statusOf(transaction, claim)) === 'held') await dropSave(transaction, claim.id);
  });
}

export async function labelSave(db: Database, id: string, label: Partial<Label>): Promise<void> {
  await db.transact(['saves'], async (transaction) => {
    const saves = transaction.objectStore('saves');
    const save = await saves.get(id);
    if (v.is(SAVE, save)) await saves.put({ ...save, ...label }, id);
  });
  if (label.name) db.askToKeep();
  db.noteChange();
}

/** Gives `heirId` the saves of player `id`, or with no id, those that have no owner. */
export async function assignSaves(
  transaction: Transaction,
  id: string | undefined,
  heirId: string,
): Promise<void> {
  for (const [key, save] of await entriesOf(transaction, 'saves')) {
    if (v.is(SAVE, save) && save.playerId === id)
      await transaction.objectStore('saves').put({ ...save, playerId: heirId }, key);
  }
}

/** Takes a game for this tab, from the shelf or from whichever tab had it. */
export async function takeSave(db: Database, id: string): Promise<Save | undefined> {
  const taken = await db.transact(SAVE_STORES, async (transaction) => {
    const save = await readSave(transaction, id);
    return save && replaceSave(transaction, save);
  });
  if (taken) db.noteChange();
  return taken;
}

/**
 * The ids and clocks of all saves, the latest first, without reading their games. It is the first
 * look at them, so any that release 1.0 left get their owner here: the player who was playing.
 */
export function listSaves(db: Database): Promise<({ id: string } & SavedClock)[]> {
  return db.transact(['saves', 'clocks', 'settings'], async (transaction) => {
    await assignSaves(transaction, undefined, await lastPlayer(transaction));
    const [saves, clocks] = await Promise.all([
      entriesOf(transaction, 'saves'),
      entriesOf(transaction, 'clocks'),
    ]);
    const clockOf = new Map(clocks);
    return saves
      .map(([id, save]) => ({ id, ...parseClock(clockOf.get(leaseIn(save) ?? '')) }))
      .sort((a, b) => b.savedAt - a.savedAt);
  });
}

export async function readSave(transaction: Transaction, id: string): Promise<Save | undefined> {
  const save = await transaction.objectStore('saves').get(id);
  if (save === undefined) return undefined;
  const lease = leaseIn(save) ?? '';
  const journal = transaction.objectStore('journal');
  const [playerId, keys, parts, clock] = await Promise.all([
    lastPlayer(transaction),
    journal.getAllKeys(journalOf(lease)),
    journal.getAll(journalOf(lease)),
    transaction.objectStore('clocks').get(lease),
  ]);
  const parsed = await parseOrSetAside(
    transaction,
    { store: 'saves', key: id, value: { save, parts } },
    () => ({
      id,
      playerId,
      ...checkShape(SAVE, save),
      ...unpackGame(
        parts,
        keys.map(([, from]) => from),
      ),
      clock: parseClock(clock),
    }),
  );
  if (!parsed) await dropLease(transaction, lease);
  return parsed && { ...parsed, playerId: await ownerFor(transaction, parsed.playerId) };
}

/** Stores a whole game under a new lease, which ends any other tab's hold on it. */
export async function replaceSave(
  transaction: Transaction,
  save: Omit<Save, 'lease'>,
): Promise<Save> {
  const { id, name, playerId, game, track, clock } = save;
  const lease = randomId();
  await dropSave(transaction, id);
  await Promise.all([
    transaction.objectStore('saves').put({ lease, name, playerId }, id),
    transaction.objectStore('journal').put(packPart({ ...game.record, track }), [lease, 0]),
    transaction.objectStore('clocks').put(clock, lease),
  ]);
  return { ...save, lease };
}

export async function dropSave(transaction: Transaction, id: string): Promise<void> {
  const saves = transaction.objectStore('saves');
  const lease = leaseIn(await saves.get(id));
  await Promise.all([saves.delete(id), lease && dropLease(transaction, lease)]);
}

export async function statusOf(
  transaction: Transaction,
  { id, lease }: Claim,
): Promise<ClaimStatus> {
  const stored = await transaction.objectStore('saves').get(id);
  if (leaseIn(stored) === lease) return 'held';
  await dropLease(transaction, lease);
  return (stored ?? (await transaction.objectStore('records').getKey(id))) ? 'taken' : 'gone';
}

export async function labelOf(transaction: Transaction, claim: Claim): Promise<Label> {
  const save = await transaction.objectStore('saves').get(claim.id);
  const { name, playerId = claim.playerId } = v.is(SAVE, save) ? save : claim;
  return { name, playerId: await ownerFor(transaction, playerId) };
}

async function dropLease(transaction: Transaction, lease: string): Promise<void> {
  await Promise.all([
    transaction.objectStore('journal').delete(journalOf(lease)),
    transaction.objectStore('clocks').delete(lease),
  ]);
}

function journalOf(lease: string): IDBKeyRange {
  return IDBKeyRange.bound([lease, 0], [lease, Infinity]);
}

function leaseIn(save: unknown): string | undefined {
  return v.is(SAVE, save) ? save.lease : undefined;
}

/** The log has the time of the last move, so a damaged clock costs little. */
function parseClock(clock: unknown): SavedClock {
  return v.is(CLOCK, clock) ? clock : NO_CLOCK;
}
