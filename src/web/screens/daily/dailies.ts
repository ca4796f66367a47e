import { DAILY_KINDS, DAILY_SIZES, type DailyKind } from '../../../core/daily-kind.ts';
import { dailyResults } from '../../../scoring/daily-results.ts';
import type { Summary } from '../../../scoring/summary.ts';
import { readHistory, type History } from '../../data/history.ts';
import { readDailyAttempts } from '../../data/storage/daily-attempts.ts';
import type { Database } from '../../data/storage/database.ts';
import type { Save } from '../../data/storage/saves.ts';

/** What has become of one day's board. */
export interface BoardState {
  readonly result?: Summary;
  /** Its attempt, if that was begun and has not ended. */
  readonly unfinished?: Save;
  readonly isSpent: boolean;
}

/** The attempts are the browser's, whoever made them, and so the streak is too. */
export interface Dailies extends Pick<History, 'games' | 'nameOf'> {
  stateOf(day: string, kind: DailyKind): BoardState;
}

/** For when storage cannot be read: the boards can still be played. */
export const NO_DAILIES: Dailies = {
  games: [],
  nameOf: () => '',
  stateOf: () => ({ isSpent: false }),
};

export async function readDailies(db: Database): Promise<Dailies> {
  const attempts = await readDailyAttempts(db);
  const history = await readHistory(db);
  const games = history.games.filter(({ day }) => day);
  const results = dailyResults(games);
  return {
    ...history,
    games,
    stateOf(day, kind) {
      const save = attempts.saveOf(day, DAILY_SIZES[kind]);
      return {
        result: results.get(day)?.[kind],
        unfinished: save?.game.started ? save : undefined,
        isSpent: attempts.isSpent(day, DAILY_SIZES[kind]),
      };
    },
  };
}

/** From the best to the least that a day can show. */
const MARKS = ['won', 'unfinished', 'lost', 'practice', 'none'] as const;
export type Mark = (typeof MARKS)[number];

export function markOf({ result, unfinished }: BoardState): Mark {
  if (unfinished) return 'unfinished';
  if (!result) return 'none';
  if (result.outcome !== 'won') return 'lost';
  return result.ranked ? 'won' : 'practice';
}

export function markOfDay(dailies: Dailies, day: string): Mark {
  const marks = DAILY_KINDS.map((kind) => markOf(dailies.stateOf(day, kind)));
  return MARKS.find((mark) => marks.includes(mark))!;
}
