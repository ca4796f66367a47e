// Finished games. Every change to them changes their summaries in the same transaction.

import * as v from 'valibot';
import { groupBy } from '../../../core/group-by.ts';
import { checkShape, identifier, wholeNumber } from '../../../formats/json.ts';
import { summarizeGame, type Summary } from '../../../scoring/summary.ts';
import { parseOrSetAside } from './damaged.ts';
import type { Transaction } from './database.ts';
import { ownerFor } from './owners.ts';
import { packPart, unpackGame, type PlayedGame } from './stored-game.ts';
import { makePage, pageOf, parsePage } from './summary-pages.ts';

export interface FiledGame extends PlayedGame {
  readonly playerId: string;
  /** Unknown for a recording, and for a game filed by release 1.0. */
  readonly finishedAt?: number;
}

/** A finished game, with all the work of storing it done. */
export interface PackedRecord {
  readonly part: object;
  readonly summary: Summary;
}

const FILED = v.object({ playerId: identifier, finishedAt: v.optional(wholeNumber) });

export function packRecord({ game, track, playerId, finishedAt }: FiledGame): PackedRecord {
  return {
    part: packPart({ ...game.record, track }),
    summary: summarizeGame({ game, track }, playerId, finishedAt),
  };
}

/** Adds the games that are not there yet, and returns their ids. */
export async function addRecords(
  transaction: Transaction,
  games: readonly PackedRecord[],
): Promise<string[]> {
  const records = transaction.objectStore('records');
  const added = new Map<string, Summary>();
  await Promise.all(
    games.map(async ({ part, summary }) => {
      const { id, finishedAt } = summary;
      const playerId = await ownerFor(transaction, summary.playerId);
      if ((await records.getKey(id)) !== undefined || added.has(id)) return;
      added.set(id, { ...summary, playerId });
      await records.put({ ...part, playerId, finishedAt }, id);
    }),
  );
  const ids = [...added.keys()];
  await editSummaries(transaction, ids, (id) => added.get(id));
  return ids;
}

export async function parseRecord(
  transaction: Transaction,
  id: string,
  value: unknown,
): Promise<FiledGame | undefined> {
  const filed = await parseOrSetAside(transaction, { store: 'records', key: id, value }, () => ({
    ...checkShape(FILED, value),
    ...unpackGame([value]),
  }));
  if (!filed) await editSummaries(transaction, [id], () => undefined);
  return filed;
}

/** Replaces the summary of each of `ids` with what `edit` returns for it. */
export async function editSummaries(
  transaction: Transaction,
  ids: readonly string[],
  edit: (id: string, summary: Summary | undefined) => Summary | undefined,
): Promise<void> {
  const pages = transaction.objectStore('summaries');
  const editPage = async (number: number): Promise<void> => {
    const summaries = parsePage(await pages.get(number));
    // A page that cannot be read stays so, and the next reader rebuilds it.
    if (!summaries) return;
    const byId = new Map<string, Summary | undefined>(
      summaries.map((summary) => [summary.id, summary]),
    );
    for (const id of idsByPage.get(number)!) byId.set(id, edit(id, byId.get(id)));
    await pages.put(
      makePage([...byId.values()].filter((summary) => summary !== undefined)),
      number,
    );
  };
  const idsByPage = groupBy(ids, pageOf);
  await Promise.all([...idsByPage.keys()].map(editPage));
}
