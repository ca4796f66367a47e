// The saves as a whole: what the Saved games screen and backups need.

import { GameState } from '../../../core/game-state.ts';
import { isMove } from '../../../core/record.ts';
import { Referee } from '../../../referee/referee.ts';
import type { Database } from './database.ts';
import { readSave, replaceSave, SAVE_STORES, type Save } from './saves.ts';

/** The latest first. It includes any game that has just ended, and is not filed yet. */
export function readSaves(db: Database): Promise<Save[]> {
  return db.transact(SAVE_STORES, async (transaction) => {
    const ids = await transaction.objectStore('saves').getAllKeys();
    const saves = await Promise.all(ids.map((id) => readSave(transaction, id)));
    return saves
      .filter((save) => save !== undefined)
      .sort((a, b) => b.clock.savedAt - a.clock.savedAt);
  });
}

/** The unfinished games, the latest first. */
export async function readShelf(db: Database): Promise<Save[]> {
  return (await readSaves(db)).filter(({ game }) => !game.over);
}

/** Returns a save for writing to a file, having first made it practice. */
export async function releaseSave(db: Database, id: string): Promise<Save | undefined> {
  const released = await db.transact(SAVE_STORES, async (transaction) => {
    const save = await readSave(transaction, id);
    return save?.game.keepsSecret ? replaceSave(transaction, asPractice(save)) : save;
  });
  db.noteChange();
  return released;
}

/** Adds a save from a backup, as practice, unless the game has ended or got as far here. */
export function importSave(db: Database, save: Omit<Save, 'lease'>): Promise<boolean> {
  const movesIn = ({ game }: Pick<Save, 'game'>): number => game.record.log.filter(isMove).length;
  return db.transact(SAVE_STORES, async (transaction) => {
    const here = await readSave(transaction, save.id);
    const ended = await transaction.objectStore('records').getKey(save.id);
    if (ended !== undefined || (here && movesIn(here) >= movesIn(save))) return false;
    await replaceSave(transaction, asPractice(save));
    return true;
  });
}

export function elapsedMs({ game, clock }: Pick<Save, 'game' | 'clock'>): number {
  return Math.max(game.timeMs, clock.elapsedMs);
}

function asPractice(save: Omit<Save, 'lease'>): Omit<Save, 'lease'> {
  return { ...save, game: new GameState(new Referee(save.game.record).disclose('file')) };
}
