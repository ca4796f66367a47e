import { GameState } from '../../../core/game-state.ts';
import type { Recording } from '../../../core/record.ts';
import { gameFromJson } from '../../../formats/game-file.ts';
import type { Database } from '../storage/database.ts';
import { importRecords, readSummaries } from '../storage/history.ts';
import type { Call } from './api.ts';
import type { Keyring } from './keyring.ts';

/** The club's pages of history overlap by fewer games than this. */
const REMEMBERED = 200;

export async function fetchRecording(call: Call, game: string): Promise<Recording> {
  return gameFromJson(await call('record', { game }));
}

/**
 * Adds to the local history those of a member's games that the club has released since the last
 * time. So each comes once, and one that the player then deletes stays deleted.
 */
export async function fileClubGames(
  { db, keyring, call }: { db: Database; keyring: Keyring; call: Call },
  memberId: string,
): Promise<void> {
  for (let more = true; more;) {
    const key = (await keyring.read()).keys.find((each) => each.memberId === memberId);
    if (key?.playerId === undefined) return;
    const { playerId, filedUpTo, lastFiled = [] } = key;
    const page = await call('history', { after: filedUpTo });
    const fresh = page.games.filter(({ id }) => !lastFiled.includes(id));
    const held = new Set(fresh.length > 0 ? (await readSummaries(db)).map(({ id }) => id) : []);
    try {
      for (const { id, finishedAt } of fresh.filter((game) => !held.has(game.id))) {
        const { record, track = [] } = await fetchRecording(call, id);
        // The club's daily is another board than the day's own, and must not use up its attempt.
        const game = new GameState({ ...record, header: { ...record.header, day: undefined } });
        await importRecords(db, [{ game, track, playerId, finishedAt }]);
      }
    } finally {
      if (fresh.length > 0) db.noteChange();
    }
    await keyring.changeKey(memberId, {
      filedUpTo: page.next,
      lastFiled: [...lastFiled, ...fresh.map(({ id }) => id)].slice(-REMEMBERED),
    });
    ({ more } = page);
  }
}
