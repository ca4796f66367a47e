// The daily boards whose games were deleted. A board stays known to whoever has played it.

import * as v from 'valibot';
import { formatBoardSize, type BoardSize } from '../../../core/board-size.ts';
import type { Transaction } from './database.ts';

export const SPENT_DAILIES_KEY = 'spentDailies';

const KEYS = v.fallback(v.array(v.string()), []);

/** A day's boards differ in size. */
export function dailyKey(day: string, size: BoardSize): string {
  return `${day} ${formatBoardSize(size)}`;
}

export function parseSpentDailies(stored: unknown): string[] {
  return v.parse(KEYS, stored);
}

export async function noteSpentDailies(
  transaction: Transaction,
  keys: readonly string[],
): Promise<void> {
  if (keys.length === 0) return;
  const settings = transaction.objectStore('settings');
  const known = parseSpentDailies(await settings.get(SPENT_DAILIES_KEY));
  await settings.put([...new Set([...known, ...keys])], SPENT_DAILIES_KEY);
}
