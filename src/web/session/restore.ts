// Which game a tab begins with.

import { computed } from '@preact/signals';
import type { Database } from '../data/storage/database.ts';
import { listSaves } from '../data/storage/saves.ts';
import { recall, remember } from '../platform/tab-storage.ts';
import type { GameController } from './controller.ts';

/**
 * Brings back this tab's game after a reload. A new tab gets the game played last, unless it was
 * opened for a link or another screen: that game may be in play in another tab, and is in Saved
 * games anyway.
 */
export async function restoreGame(
  controller: GameController,
  db: Database,
  { isForPlay }: { isForPlay: boolean },
): Promise<void> {
  const ownId = recall('game');
  try {
    const saves = await listSaves(db);
    for (const { id, state } of saves) {
      if (state === 'over') controller.continueSave(id).catch(db.reportFault);
    }
    const playing = saves.filter(({ state }) => state === 'playing');
    const wanted = isForPlay && !ownId ? playing[0] : playing.find(({ id }) => id === ownId);
    if (wanted) await controller.continueSave(wanted.id);
  } catch (error) {
    db.reportFault(error);
  }
  computed(() => controller.session).subscribe(({ game }) => remember('game', game.header.id));
}
