import type { BoardSize } from '../../../core/board-size.ts';
import { categoryOf } from '../../../scoring/summary.ts';
import type { Database } from './database.ts';
import { readSummaries } from './history.ts';
import type { Save } from './saves.ts';
import { readSaves } from './shelf.ts';
import { dailyKey, parseSpentDailies, SPENT_DAILIES_KEY } from './spent-dailies.ts';

/** There is one attempt a browser, whoever makes it: the next player may have been watching. */
export interface DailyAttempts {
  /** Whether the board's attempt has ended, even if its game or its player was deleted since. */
  isSpent(day: string, size: BoardSize): boolean;
  /** The board's attempt, while it is unfinished. */
  saveOf(day: string, size: BoardSize): Save | undefined;
}

export async function readDailyAttempts(db: Database): Promise<DailyAttempts> {
  // In the order in which a game passes through them, so that one on its way is not missed.
  const saves = await readSaves(db);
  const games = await readSummaries(db);
  const deleted = await db.read('settings', (store) => store.get(SPENT_DAILIES_KEY));

  const spent = new Set(parseSpentDailies(deleted));
  for (const { day, category } of games) {
    if (day) spent.add(dailyKey(day, categoryOf(category).size));
  }
  const unfinished = new Map<string, Save>();
  for (const save of saves) {
    const { origin, day, size } = save.game.header;
    if (origin !== 'daily' || !day) continue;
    if (save.game.over) spent.add(dailyKey(day, size));
    else unfinished.set(dailyKey(day, size), save);
  }
  return {
    isSpent: (day, size) => spent.has(dailyKey(day, size)),
    saveOf: (day, size) => unfinished.get(dailyKey(day, size)),
  };
}
