import type { Database } from './database.ts';
import { GameState } from '../../../core/game-state.ts';
import { makeBackup, parseBackup, type BackupItem } from '../../../formats/backup.ts';
import { decodeLines } from '../../../formats/decode.ts';
import { checkLimit } from '../../../formats/limits.ts';
import type { Message } from '../../../messages/message.ts';
import type { Progress } from '../../platform/progress.ts';
import { batchesOfRecords, importRecords } from './history.ts';
import { GUEST, readPlayers, savePlayer } from './players.ts';
import type { FiledGame } from './records.ts';
import { readSettings, writeSettings } from './settings.ts';
import { elapsedMs, importSave, readShelf, releaseSave } from './shelf.ts';

const BATCH = 500;
/** Text goes into blobs of about this size, which a browser can move out of memory. */
const CHUNK_LENGTH = 1 << 20;

export interface Imported {
  records: number;
  saves: number;
  players: number;
  /** Names each item that could not be read. */
  unreadable: Message[];
}

/** Unfinished games that go into the backup become practice, as with any file. */
export async function exportBackup(
  db: Database,
  { withSaves }: { withSaves: boolean },
  onProgress?: Progress,
): Promise<Blob> {
  const chunks: Blob[] = [];
  let text = '';
  let done = 0;
  for await (const line of makeBackup(storedItems(db, withSaves))) {
    text += line;
    if (++done % BATCH === 0) onProgress?.(done);
    if (text.length < CHUNK_LENGTH) continue;
    chunks.push(new Blob([text]));
    text = '';
  }
  return new Blob([...chunks, text], { type: 'application/jsonl' });
}

async function* storedItems(db: Database, withSaves: boolean): AsyncGenerator<BackupItem> {
  yield { type: 'settings', settings: await readSettings(db) };
  for (const player of await readPlayers(db)) {
    if (player !== GUEST) yield { type: 'player', player };
  }
  for (const { id } of withSaves ? await readShelf(db) : []) {
    const save = await releaseSave(db, id);
    if (!save || save.game.over) continue;
    const game = { record: save.game.record, track: save.track, elapsedMs: elapsedMs(save) };
    yield { type: 'save', name: save.name, savedAt: save.clock.savedAt, game };
  }
  for await (const batch of batchesOfRecords(db)) {
    for (const { game, track, playerId } of batch)
      yield { type: 'record', playerId, game: { record: game.record, track } };
  }
}

/** Adds what is not here yet. The file is read twice, so that a bad one changes nothing. */
export async function importBackup(
  db: Database,
  file: Blob,
  onProgress?: Progress,
): Promise<Imported> {
  checkLimit('backup', file.size);
  let total = 0;
  for (const items = parseBackup(decodeLines(file)); !(await items.next()).done;) {
    if (++total % BATCH === 0) onProgress?.(total);
  }

  const imported: Imported = { records: 0, saves: 0, players: 0, unreadable: [] };
  const playerIds = new Set((await readPlayers(db)).map(({ id }) => id));
  const batch: FiledGame[] = [];
  let done = 0;
  for await (const item of parseBackup(decodeLines(file))) {
    switch (item.type) {
      case 'unreadable':
        imported.unreadable.push(item.reason);
        break;
      case 'settings':
        await writeSettings(db, { ...item.settings, ...(await readSettings(db)) });
        break;
      case 'player':
        if (playerIds.has(item.player.id)) break;
        playerIds.add((await savePlayer(db, item.player.name, item.player.id)).id);
        imported.players++;
        break;
      case 'save':
        if (await importSave(db, saveOf(item))) imported.saves++;
        break;
      case 'record':
        batch.push({
          game: new GameState(item.game.record),
          track: item.game.track ?? [],
          playerId: item.playerId,
        });
        break;
    }
    if (++done % BATCH !== 0 && done !== total) continue;
    imported.records += await importRecords(db, batch.splice(0));
    onProgress?.(done, total);
  }
  db.noteChange();
  return imported;
}

function saveOf({
  name,
  savedAt,
  game,
}: BackupItem & { type: 'save' }): Parameters<typeof importSave>[1] {
  const { record, track = [], elapsedMs = 0 } = game;
  return {
    id: record.header.id,
    name,
    game: new GameState(record),
    track,
    clock: { elapsedMs, savedAt, state: 'shelved' },
  };
}
