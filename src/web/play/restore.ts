// Which game a tab begins with.

import { settings } from '../settings/settings.ts';
import { finishSave, listSaves, takeSave } from '../storage/saves.ts';
import { reportTrouble } from '../storage/trouble.ts';
import { playSave, session, shelveRunningGame, startGame } from './current.ts';

/** In `sessionStorage`, which is a tab's own and outlasts a reload. */
const OWN_GAME = 'surefoot-game';

/**
 * Brings back this tab's game after a reload. A new tab gets the game played last, unless it was
 * opened for a link: that game may be on screen in another tab, and is in Saved games anyway.
 */
export async function restoreGame({ forLink }: { forLink: boolean }): Promise<void> {
  startGame(settings.value.size);
  const ownId = inSessionStorage((storage) => storage.getItem(OWN_GAME));
  try {
    const saves = await listSaves();
    for (const { id, state } of saves) {
      if (state === 'over') await continueSave(id);
    }
    const playing = saves.filter(({ state }) => state === 'playing');
    const wanted = ownId || forLink ? playing.find(({ id }) => id === ownId) : playing[0];
    if (wanted) await continueSave(wanted.id);
  } catch (error) {
    reportTrouble(error);
  }
  session.subscribe(({ game }) =>
    inSessionStorage((storage) => storage.setItem(OWN_GAME, game.record.header.id)),
  );
}

/** Returns whether there was such a game to go on with. One that has ended is filed instead. */
export async function continueSave(id: string): Promise<boolean> {
  const save = await takeSave(id);
  if (save?.game.over) await finishSave(save, { ...save, playerId: settings.value.playerId });
  if (!save || save.game.over) return false;
  if (id !== session.value.game.record.header.id) shelveRunningGame();
  playSave(save);
  return true;
}

function inSessionStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // Refused, and so a reload is treated as a new tab.
    return undefined;
  }
}
