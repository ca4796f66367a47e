import { GameState } from '../../core/game-state.ts';
import { makeBackup, parseBackup, type BackupItem } from '../../formats/backup.ts';
import { checkLimit } from '../../formats/limits.ts';
import { streamLines } from '../files/lines.ts';
import { noteChange } from './changes.ts';
import { batchesOfRecords, importRecords } from './history.ts';
import { GUEST, readPlayers, savePlayer } from './players.ts';
import type { FiledGame } from './records.ts';
import { readSettings, writeSettings } from './settings.ts';
import { elapsedMs, importSave, readShelf, releaseSave } from './shelf.ts';

const BATCH = 500;
/** Text goes into blobs of about this size, which a browser can move out of memory. */
const CHUNK_LENGTH = 1 << 20;

/** Told how many items are done, and how many there are if that is known. */
export type Progress = (done: number, total?: number) => void;

export interface Imported {
  records: number;
  saves: number;
  players: number;
}

/** Unfinished games that go into the backup become practice, as with any file. */
export async function exportBackup(
  { withSaves }: { withSaves: boolean },
  onProgress?: Progress,
): Promise<Blob> {
  const chunks: Blob[] = [];
  let text = '';
  let done = 0;
  for await (const line of makeBackup(storedItems(withSaves))) {
    text += line;
    if (++done % BATCH === 0) onProgress?.(done);
    if (text.length < CHUNK_LENGTH) continue;
    chunks.push(new Blob([text]));
    text = '';
  }
  return new Blob([...chunks, text], { type: 'application/jsonl' });
}

async function* storedItems(withSaves: boolean): AsyncGenerator<BackupItem> {
  yield { type: 'settings', settings: await readSettings() };
  for (const player of await readPlayers()) {
    if (player !== GUEST) yield { type: 'player', player };
  }
  for (const { id } of withSaves ? await readShelf() : []) {
    const save = await releaseSave(id);
    if (!save || save.game.over) continue;
    const game = { record: save.game.record, track: save.track, elapsedMs: elapsedMs(save) };
    yield { type: 'save', name: save.name, savedAt: save.clock.savedAt, game };
  }
  for await (const batch of batchesOfRecords()) {
    for (const { game, track, playerId } of batch)
      yield { type: 'record', playerId, game: { record: game.record, track } };
  }
}

/** Adds what is not here yet. The file is read twice, so that a bad one changes nothing. */
export async function importBackup(file: Blob, onProgress?: Progress): Promise<Imported> {
  checkLimit('backup', file.size);
  let total = 0;
  for (const items = parseBackup(streamLines(file)); !(await items.next()).done;) {
    if (++total % BATCH === 0) onProgress?.(total);
  }

  const imported = { records: 0, saves: 0, players: 0 };
  const playerIds = new Set((await readPlayers()).map(({ id }) => id));
  const batch: FiledGame[] = [];
  let done = 0;
  for await (const item of parseBackup(streamLines(file))) {
    switch (item.type) {
      case 'settings':
        await writeSettings({ ...item.settings, ...(await readSettings()) });
        break;
      case 'player':
        if (playerIds.has(item.player.id)) break;
        playerIds.add((await savePlayer(item.player.name, item.player.id)).id);
        imported.players++;
        break;
      case 'save':
        if (await importSave(saveOf(item))) imported.saves++;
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
    imported.records += await importRecords(batch.splice(0));
    onProgress?.(done, total);
  }
  noteChange();
  return imported;
}

function saveOf({
  name,
  savedAt,
  game,
}: BackupItem & { type: 'save' }): Parameters<typeof importSave>[0] {
  const { record, track = [], elapsedMs = 0 } = game;
  return {
    id: record.header.id,
    name,
    game: new GameState(record),
    track,
    clock: { elapsedMs, savedAt, state: 'shelved' },
  };
}
