// What the Backup dialog's buttons do. Each resolves to what the player is told.

import type { Attempt } from '../../../formats/attempt.ts';
import { isPastLimits } from '../../../formats/limits.ts';
import { counts } from '../../../messages/counts.ts';
import { allOf, message, sentences, type Message } from '../../../messages/message.ts';
import { exportBackup, type Imported } from '../../data/storage/backup.ts';
import type { Database } from '../../data/storage/database.ts';
import { batchesOfRecords, rebuildSummaries } from '../../data/storage/history.ts';
import { readShelf } from '../../data/storage/shelf.ts';
import { download } from '../../platform/files/download.ts';
import type { Progress } from '../../platform/progress.ts';
import type { GameController } from '../../session/controller.ts';

/** How many ranked games a backup of the unfinished ones would make practice. */
export async function countSecrets({ saving }: GameController): Promise<number> {
  const stored = await readShelf(saving.db).catch(() => []);
  const games = new Map([...stored, ...saving.unsaved].map(({ game }) => [game.header.id, game]));
  return [...games.values()].filter((game) => game.keepsSecret).length;
}

export async function writeBackup(
  controller: GameController,
  { withSaves, unsavedAttempts }: { withSaves: boolean; unsavedAttempts: readonly Attempt[] },
  progress: Progress,
): Promise<Message> {
  const { session, autosave, saving } = controller;
  // Through its session, or the game on screen would seem to have been taken by another tab.
  if (withSaves) session.disclose('file');
  await autosave.settled();
  const inMemory = [...saving.unsaved]
    .filter(({ game }) => withSaves || game.over)
    .map((unsaved) => unsaved.forBackup());
  const { file, shortfall } = await exportBackup(
    saving.db,
    { withSaves, inMemory, unsavedAttempts },
    progress,
  );
  download(file, 'backup', 'jsonl');
  return sentences(
    message('backup.exported'),
    ...(shortfall.onlyMemory ? [message('backup.onlyThisTab')] : []),
    ...counts({
      'backup.savesLeftOut': shortfall.savesLeftOut,
      'backup.pastLimits': shortfall.pastLimits,
    }),
  );
}

export function describeImport({
  records,
  saves,
  players,
  attempts,
  unreadable,
}: Imported): Message {
  const added = counts({
    'backup.games': records,
    'backup.saves': saves,
    'backup.players': players,
    'backup.attempts': attempts,
  });
  return sentences(
    added.length > 0
      ? message('backup.added', { what: allOf(added) })
      : message('backup.nothingNew'),
    ...counts({ 'format.backup.unreadable': unreadable.length }),
  );
}

export async function checkGames(db: Database): Promise<Message> {
  const { length } = await rebuildSummaries(db);
  db.noteChange();
  let pastLimits = 0;
  for await (const batch of batchesOfRecords(db))
    pastLimits += batch.filter(({ game }) => isPastLimits(game)).length;
  return sentences(
    message('backup.checked', { count: length }),
    ...counts({ 'backup.pastLimits': pastLimits }),
  );
}
