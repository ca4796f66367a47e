import * as v from 'valibot';
import { identifier } from '../../../formats/json.ts';
import type { Database } from './database.ts';
import { GameState } from '../../../core/game-state.ts';
import { makeBackup, parseBackup, type BackupItem } from '../../../formats/backup.ts';
import { decodeLines } from '../../../formats/decode.ts';
import { checkLimit } from '../../../formats/limits.ts';
import type { Message } from '../../../messages/message.ts';
import type { Progress } from '../../platform/progress.ts';
import { batchesOfRecords, importRecords } from './history.ts';
import { GUEST_ID } from './guest.ts';
import { importPlayer, readPlayers } from './players.ts';
import type { FiledGame } from './records.ts';
import { importSettings, readSettings } from './settings.ts';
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
  for (const player of await readPlayers(db)) yield { type: 'player', player };
  for (const { id } of withSaves ? await readShelf(db) : []) {
    const save = await releaseSave(db, id);
    if (!save || save.game.over) continue;
    const game = { record: save.game.record, track: save.track, elapsedMs: elapsedMs(save) };
    yield {
      type: 'save',
      name: save.name,
      playerId: save.playerId,
      savedAt: save.clock.savedAt,
      game,
    };
  }
  for await (const batch of batchesOfRecords(db)) {
    for (const { game, track, playerId, finishedAt } of batch)
      yield { type: 'record', playerId, finishedAt, game: { record: game.record, track } };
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
  let lastPlayerId = GUEST_ID;
  const batch: FiledGame[] = [];
  let done = 0;
  for await (const item of parseBackup(decodeLines(file))) {
    switch (item.type) {
      case 'unreadable':
        imported.unreadable.push(item.reason);
        break;
      case 'settings':
        if (v.is(identifier, item.settings.playerId)) lastPlayerId = item.settings.playerId;
        await importSettings(db, item.settings);
        break;
      case 'player':
        if (await importPlayer(db, item.player)) imported.players++;
        break;
      case 'save':
        if (await importSave(db, { ...saveOf(item), playerId: item.playerId ?? lastPlayerId }))
          imported.saves++;
        break;
      case 'record':
        batch.push({
          game: new GameState(item.game.record),
          track: item.game.track ?? [],
          playerId: item.playerId,
          finishedAt: item.finishedAt,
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
}: BackupItem & { type: 'save' }): Omit<Parameters<typeof importSave>[1], 'playerId'> {
  const { record, track = [], elapsedMs = 0 } = game;
  return {
    id: record.header.id,
    name,
    game: new GameState(record),
    track,
    clock: { elapsedMs, savedAt, state: 'shelved' },
  };
}
