// The coach's work for the page.

import { coachGame, type GameCoaching } from '../../../coach/coach.ts';
import type { GameRecord, Header, Recording } from '../../../core/record.ts';
import { rank } from '../../../scoring/ranking.ts';
import { categoryKey } from '../../../scoring/summary.ts';
import type { Database } from '../storage/database.ts';
import { readRecord, readSummaries } from '../storage/history.ts';

/** @param viewerId Whose best to compare with if the game is not in the history. */
export async function coachAgainstBest(
  db: Database,
  recording: Recording,
  viewerId: string,
): Promise<GameCoaching> {
  // The page reports a failure of storage itself, and the coach can do without a best.
  const best = await readBestOther(db, recording.record.header, viewerId).catch(() => undefined);
  return coachGame(recording, best);
}

async function readBestOther(
  db: Database,
  header: Header,
  viewerId: string,
): Promise<GameRecord | undefined> {
  const games = await readSummaries(db);
  const { playerId = viewerId, category = categoryKey(header) } =
    games.find(({ id }) => id === header.id) ?? {};
  const [best] = rank(
    games.filter(
      (game) => game.playerId === playerId && game.category === category && game.id !== header.id,
    ),
  );
  return best && (await readRecord(db, best.id))?.game.record;
}
