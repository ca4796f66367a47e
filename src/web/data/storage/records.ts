// Finished games. Every change to them changes their summaries in the same transaction.

import * as v from 'valibot';
import { checkShape, identifier } from '../../../formats/json.ts';
import { groupBy } from '../../../core/group-by.ts';
import { parseOrSetAside } from './damaged.ts';
import type { Transaction } from './database.ts';
import { packPart, unpackGame, type PlayedGame } from './stored-game.ts';
import { makePage, pageOf, parsePage } from './summary-pages.ts';
import { summarizeGame, type Summary } from '../../../scoring/summary.ts';

export const RECORD_STORES = ['records', 'summaries', 'digests', 'damaged'] as const;

export interface FiledGame extends PlayedGame {
  readonly playerId: string;
}

const OWNED = v.object({ playerId: identifier });

/** Adds the games that are not there yet, and returns their ids. */
export async function addRecords(
  transaction: Transaction,
  games: readonly FiledGame[],
): Promise<string[]> {
  const records = transaction.objectStore('records');
  const byId = new Map(games.map((filed) => [filed.game.record.header.id, filed]));
  for (const known of await Promise.all([...byId.keys()].map((id) => records.getKey(id)))) {
    if (known !== undefined) byId.delete(known);
  }
  await Promise.all(
    [...byId].map(([id, { game, track, playerId }]) =>
      records.put({ ...packPart({ ...game.record, track }), playerId }, id),
    ),
  );
  const ids = [...byId.keys()];
  await editSummaries(transaction, ids, (id) =>
    summarizeGame(byId.get(id)!.game, byId.get(id)!.playerId),
  );
  return ids;
}

export async function parseRecord(
  transaction: Transaction,
  id: string,
  value: unknown,
): Promise<FiledGame | undefined> {
  const filed = await parseOrSetAside(transaction, { store: 'records', key: id, value }, () => ({
    ...checkShape(OWNED, value),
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
