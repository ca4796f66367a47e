// Reading and changing the finished games as a whole.

import { groupBy } from '../../../core/group-by.ts';
import { categoryOf, summarizeGame, type Summary } from '../../../scoring/summary.ts';
import { storageFaultOf } from '../../platform/storage-fault.ts';
import type { Database, Transaction } from './database.ts';
import { ownerFor } from './owners.ts';
import { addRecords, editSummaries, packRecord, parseRecord, type FiledGame } from './records.ts';
import { dropSave, SAVE_STORES } from './saves.ts';
import { dailyKey, noteSpentDailies } from './spent-dailies.ts';
import { RECORD_STORES, timingsKey } from './stores.ts';
import { makePage, PAGE_COUNT, pageOf, parsePage } from './summary-pages.ts';

const BATCH = 200;

/** Every finished game, in the order of finishing. */
export async function readSummaries(db: Database): Promise<Summary[]> {
  const pages = await db.read('summaries', (store) => store.getAll());
  const summaries = joinPages(pages) ?? (await repairSummaries(db));
  return summaries.sort((a, b) => a.finishedAt - b.finishedAt || a.date - b.date);
}

/** In no order, for a change that must see just what it changes. */
export async function summariesIn(transaction: Transaction): Promise<Summary[]> {
  return (
    joinPages(await transaction.objectStore('summaries').getAll()) ?? rebuildPages(transaction)
  );
}

/** Plays every record again, and sets aside any that is damaged. */
export function rebuildSummaries(db: Database): Promise<Summary[]> {
  return db.transact(RECORD_STORES, rebuildPages);
}

/** With storage full the summaries are still right, and are worked out again next time. */
function repairSummaries(db: Database): Promise<Summary[]> {
  return db.transact(RECORD_STORES, summariesIn).catch((error: unknown) => {
    if (storageFaultOf(error) !== 'full') throw error;
    return summarizeAll(batchesOfRecords(db));
  });
}

async function summarizeAll(batches: AsyncIterable<FiledGame[]>): Promise<Summary[]> {
  const summaries: Summary[] = [];
  for await (const games of batches) {
    for (const filed of games)
      summaries.push(summarizeGame(filed, filed.playerId, filed.finishedAt));
  }
  return summaries;
}

function joinPages(stored: readonly unknown[]): Summary[] | undefined {
  const pages = stored.map(parsePage);
  const sound = pages.length === PAGE_COUNT && pages.every((page) => page !== undefined);
  return sound ? ([] as Summary[]).concat(...pages) : undefined;
}

async function rebuildPages(transaction: Transaction): Promise<Summary[]> {
  const summaries = await summarizeAll(batchesWithin((read) => read(transaction)));
  const byPage = groupBy(summaries, ({ id }) => pageOf(id));
  const pages = transaction.objectStore('summaries');
  await pages.clear();
  for (let number = 0; number < PAGE_COUNT; number++)
    await pages.put(makePage(byPage.get(number) ?? []), number);
  return summaries;
}

type Within = <Result>(read: (transaction: Transaction) => Promise<Result>) => Promise<Result>;

/** All the records, a few at a time. Each batch has a transaction of its own. */
export function batchesOfRecords(db: Database): AsyncGenerator<FiledGame[]> {
  return batchesWithin((read) => db.transact(RECORD_STORES, read));
}

async function* batchesWithin(within: Within): AsyncGenerator<FiledGame[]> {
  let after: IDBKeyRange | undefined;
  do {
    yield await within(async (transaction) => {
      const records = transaction.objectStore('records');
      const [ids, values] = await Promise.all([
        records.getAllKeys(after, BATCH),
        records.getAll(after, BATCH),
      ]);
      after = ids.length === BATCH ? IDBKeyRange.lowerBound(ids.at(-1), true) : undefined;
      const games = await Promise.all(
        ids.map((id, index) => parseRecord(transaction, id, values[index])),
      );
      return games.filter((game) => game !== undefined);
    });
  } while (after);
}

export async function readRecord(db: Database, id: string): Promise<FiledGame | undefined> {
  const filed = await db.transact(RECORD_STORES, async (transaction) => {
    const value = await transaction.objectStore('records').get(id);
    if (value !== undefined) return parseRecord(transaction, id, value);
    await editSummaries(transaction, [id], () => undefined);
    return undefined;
  });
  if (!filed) db.noteChange();
  return filed;
}

/** Adds finished games from outside. Each beats a save of the same game. Returns how many were new. */
export async function importRecords(db: Database, games: readonly FiledGame[]): Promise<number> {
  const packed = games.map(packRecord);
  db.askToKeep();
  return db.transact(SAVE_STORES, async (transaction) => {
    const added = await addRecords(transaction, packed);
    const saved = await transaction.objectStore('saves').getAllKeys();
    for (const id of saved.filter((key) => added.includes(key))) await dropSave(transaction, id);
    return added.length;
  });
}

export async function assignRecords(
  transaction: Transaction,
  ids: readonly string[],
  playerId: string,
): Promise<void> {
  const records = transaction.objectStore('records');
  for (const id of ids) {
    const value = await records.get(id);
    if (typeof value === 'object') await records.put({ ...value, playerId }, id);
  }
  await editSummaries(transaction, ids, (_, summary) => summary && { ...summary, playerId });
}

export async function removeRecords(
  transaction: Transaction,
  ids: readonly string[],
): Promise<void> {
  const going = new Set(ids);
  await noteSpentDailies(
    transaction,
    (await summariesIn(transaction)).flatMap(({ id, day, category }) =>
      day && going.has(id) ? dailyKey(day, categoryOf(category).size) : [],
    ),
  );
  await Promise.all(ids.map((id) => transaction.objectStore('records').delete(id)));
  const cached = [...ids, ...ids.map(timingsKey)];
  await Promise.all(cached.map((key) => transaction.objectStore('digests').delete(key)));
  await editSummaries(transaction, ids, () => undefined);
}

export async function assignGame(db: Database, id: string, playerId: string): Promise<void> {
  await db.transact(RECORD_STORES, async (transaction) =>
    assignRecords(transaction, [id], await ownerFor(transaction, playerId)),
  );
  db.noteChange();
}

export async function deleteGames(db: Database, ids: readonly string[]): Promise<void> {
  await db.transact(RECORD_STORES, (transaction) => removeRecords(transaction, ids));
  db.noteChange();
}
