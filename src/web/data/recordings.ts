// Adding games from files to the history.

import { formatBoardSize, type BoardSize } from '../../core/board-size.ts';
import { finalLayout, GameState } from '../../core/game-state.ts';
import { groupBy } from '../../core/group-by.ts';
import type { Recording } from '../../core/record.ts';
import { surveyLayout } from '../../core/survey.ts';
import { fingerprintOf } from '../../formats/fingerprint.ts';
import { categoryOf } from '../../scoring/summary.ts';
import type { Database } from './storage/database.ts';
import { readRecord, readSummaries } from './storage/history.ts';
import type { FiledGame } from './storage/records.ts';

/** A game from a file ranks apart from those played here, even if Surefoot wrote the file. */
export function asImported({ record, track = [] }: Recording, playerId: string): FiledGame {
  const origin = record.header.origin === 'known' ? 'known' : 'imported';
  const header = { ...record.header, origin, day: undefined } as const;
  return { game: new GameState({ ...record, header }), track, playerId };
}

/** Whether the history has this game, perhaps under an id that the file's format did not keep. */
export async function isInHistory(db: Database, recording: Recording): Promise<boolean> {
  return !(await (
    await readNoveltyCheck(db)
  )(recording));
}

/** Returns a check that passes each game once, and none that the history has already. */
export async function readNoveltyCheck(
  db: Database,
): Promise<(recording: Recording) => Promise<boolean>> {
  const games = await readSummaries(db);
  const known = new Set(games.map(({ id }) => id));
  // A fingerprint takes a replay, so only the games on a board that is much alike get theirs.
  const unread = groupBy(games, (game) =>
    likenessOf(categoryOf(game.category).size, game.bbbv, game.openings, game.islands),
  );

  return async (recording) => {
    const { header } = recording.record;
    if (known.has(header.id)) return false;
    const layout = finalLayout(recording.record);
    if (!layout) return true;
    const { bbbv, openings, islands } = surveyLayout(layout);
    const likeness = likenessOf(header.size, bbbv, openings.length, islands);
    for (const { id } of unread.get(likeness)?.splice(0) ?? []) {
      const filed = await readRecord(db, id);
      if (filed) known.add(fingerprintOf({ record: filed.game.record, track: filed.track }));
    }
    const fingerprint = fingerprintOf(recording);
    if (known.has(fingerprint)) return false;
    known.add(fingerprint).add(header.id);
    return true;
  };
}

function likenessOf(size: BoardSize, ...counts: number[]): string {
  return [formatBoardSize(size), ...counts].join();
}
