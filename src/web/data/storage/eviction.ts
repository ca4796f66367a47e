// Browsers may delete a site's storage unless they have promised not to. Safari does after a week.

import { storageManager, type Database } from './database.ts';

export const WARNED_KEY = 'warnedOfEviction';

const GAMES_WORTH_KEEPING = 10;

/** Whether there is a history worth keeping, no promise to keep it, and no warning given yet. */
export async function isEvictionWarningDue(db: Database): Promise<boolean> {
  if (await db.read('settings', (store) => store.get(WARNED_KEY))) return false;
  if ((await db.read('records', (store) => store.count())) < GAMES_WORTH_KEEPING) return false;
  return !(await storageManager()?.persisted?.());
}
