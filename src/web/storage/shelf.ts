// The saves as a whole: what the Saved games screen and backups need.

import { isMove } from '../../core/record.ts';
import { noteChange } from './changes.ts';
import { transact } from './database.ts';
import { addRecords } from './records.ts';
import { dropSave, readSave, replaceSave, SAVE_STORES, type Save } from './saves.ts';

/** The unfinished games, the latest first. */
export function readShelf(): Promise<Save[]> {
  return transact(SAVE_STORES, async (transaction) => {
    const ids = await transaction.objectStore('saves').getAllKeys();
    const saves = await Promise.all(ids.map((id) => readSave(transaction, id)));
    return saves
      .filter((save) => save !== undefined)
      .filter(({ game }) => !game.over)
      .sort((a, b) => b.clock.savedAt - a.clock.savedAt);
  });
}

/** A game that was started is filed as abandoned, so that deleting is no way to keep a streak. */
export async function deleteSave(id: string, playerId: string): Promise<void> {
  await transact(SAVE_STORES, async (transaction) => {
    const save = await readSave(transaction, id);
    if (save?.game.started) {
      if (!save.game.over) save.game.apply({ kind: 'abandon', timeMs: elapsedMs(save) });
      await addRecords(transaction, [{ ...save, playerId }]);
    }
    await dropSave(transaction, id);
  });
  noteChange();
}

/** Returns a save for writing to a file, having first made it practice. */
export async function releaseSave(id: string): Promise<Save | undefined> {
  const released = await transact(SAVE_STORES, async (transaction) => {
    const save = await readSave(transaction, id);
    return save && makePractice(save) ? replaceSave(transaction, save) : save;
  });
  noteChange();
  return released;
}

/** Adds a save from a backup, as practice, unless the game has ended or got as far here. */
export function importSave(save: Omit<Save, 'lease'>): Promise<boolean> {
  const movesIn = ({ game }: Pick<Save, 'game'>): number => game.record.log.filter(isMove).length;
  return transact(SAVE_STORES, async (transaction) => {
    const here = await readSave(transaction, save.id);
    const ended = await transaction.objectStore('records').getKey(save.id);
    if (ended !== undefined || (here && movesIn(here) >= movesIn(save))) return false;
    makePractice(save);
    await replaceSave(transaction, save);
    return true;
  });
}

export function elapsedMs({ game, clock }: Pick<Save, 'game' | 'clock'>): number {
  return Math.max(game.timeMs, clock.elapsedMs);
}

/** Returns whether that changed anything. A game with no layout yet has nothing to give away. */
function makePractice({ game }: Pick<Save, 'game'>): boolean {
  if (!game.keepsSecret) return false;
  game.apply({ kind: 'aid', aid: 'file', timeMs: game.timeMs });
  return true;
}
