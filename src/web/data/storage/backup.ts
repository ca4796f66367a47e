import * as v from 'valibot';
import { GameState } from '../../../core/game-state.ts';
import type { Attempt } from '../../../formats/attempt.ts';
import {
  makeBackup,
  parseBackup,
  type BackupGame,
  type BackupItem,
} from '../../../formats/backup.ts';
import { decodeLines } from '../../../formats/decode.ts';
import { identifier } from '../../../formats/json.ts';
import { checkLimit, isPastLimits } from '../../../formats/limits.ts';
import type { Message } from '../../../messages/message.ts';
import type { Progress } from '../../platform/progress.ts';
import { storageFaultOf } from '../../platform/storage-fault.ts';
import { addAttempts, readAttempts, withUnsaved } from './attempts.ts';
import type { Database } from './database.ts';
import { GUEST_ID } from './guest.ts';
import { batchesOfRecords, importRecords } from './history.ts';
import { importPlayer, readPlayers } from './players.ts';
import type { FiledGame } from './records.ts';
import type { Save } from './saves.ts';
import { importSettings, readSettings } from './settings.ts';
import { elapsedMs, importSave, readSaves, releaseSave } from './shelf.ts';

const BATCH = 500;
/** Text goes into blobs of about this size, which a browser can move out of memory. */
const CHUNK_LENGTH = 1 << 20;

export interface Imported {
  records: number;
  saves: number;
  players: number;
  attempts: number;
  /** Names each item that could not be read. */
  unreadable: Message[];
}

interface Order {
  /** Unfinished games that go into the backup become practice, as with any file. */
  readonly withSaves: boolean;
  /** Games that could not be written. Each is ahead of anything stored under its id. */
  readonly inMemory?: readonly BackupGame[];
  /** Results from Learn that could not be written. */
  readonly unsavedAttempts?: readonly Attempt[];
}

/** Where a backup falls short. */
export interface Shortfall {
  /** Storage could not be read at all, so the backup has only what was in memory. */
  onlyMemory: boolean;
  /** Ranked saves whose mines must stay secret, since there was no room to make them practice. */
  savesLeftOut: number;
  /** Games that release 1.0 let run past the limits. They are written, but an import refuses them. */
  pastLimits: number;
}

export async function exportBackup(
  db: Database,
  order: Order,
  onProgress?: Progress,
): Promise<{ file: Blob; shortfall: Shortfall }> {
  const shortfall: Shortfall = { onlyMemory: false, savesLeftOut: 0, pastLimits: 0 };
  const chunks: Blob[] = [];
  let text = '';
  let done = 0;
  const attempts = await allAttempts(db, order);
  for await (const line of makeBackup(allItems(db, order, shortfall), attempts)) {
    text += line;
    if (++done % BATCH === 0) onProgress?.(done);
    if (text.length < CHUNK_LENGTH) continue;
    chunks.push(new Blob([text]));
    text = '';
  }
  return { file: new Blob([...chunks, text], { type: 'application/jsonl' }), shortfall };
}

async function allAttempts(
  db: Database,
  { inMemory = [], unsavedAttempts = [] }: Order,
): Promise<Attempt[]> {
  const stored = await readAttempts(db).catch((error: unknown) => {
    if (inMemory.length === 0) throw error;
    return [];
  });
  return withUnsaved(stored, unsavedAttempts);
}

async function* allItems(
  db: Database,
  { withSaves, inMemory = [] }: Order,
  shortfall: Shortfall,
): AsyncGenerator<BackupItem> {
  const settings = await readSettings(db).catch((error: unknown) => {
    if (inMemory.length === 0) throw error;
    shortfall.onlyMemory = true;
  });
  if (!settings) return yield* inMemory;

  yield { type: 'settings', settings };
  for (const player of await readPlayers(db)) yield { type: 'player', player };
  yield* inMemory;
  const written = new Set(inMemory.map(({ game }) => game.record.header.id));
  for (const stored of await readSaves(db)) {
    if (written.has(stored.id) || !(withSaves || stored.game.over)) continue;
    const save = stored.game.keepsSecret ? await release(db, stored, shortfall) : stored;
    if (!save) continue;
    if (isPastLimits(save.game)) shortfall.pastLimits++;
    if (save.game.over) written.add(save.id);
    yield itemOf(save);
  }
  for await (const batch of batchesOfRecords(db)) {
    for (const { game, track, playerId, finishedAt } of batch) {
      if (written.has(game.header.id)) continue;
      if (isPastLimits(game)) shortfall.pastLimits++;
      yield { type: 'record', playerId, finishedAt, game: { record: game.record, track } };
    }
  }
}

async function release(
  db: Database,
  { id }: Save,
  shortfall: Shortfall,
): Promise<Save | undefined> {
  try {
    return await releaseSave(db, id);
  } catch (error) {
    if (storageFaultOf(error) !== 'full') throw error;
    shortfall.savesLeftOut++;
    return undefined;
  }
}

/** A save whose game has ended, but could not be filed, is a record. */
function itemOf(save: Save): BackupGame {
  const { name, playerId, clock, track } = save;
  const game = { record: save.game.record, track };
  if (save.game.over) return { type: 'record', playerId, finishedAt: clock.savedAt, game };
  const { savedAt } = clock;
  return { type: 'save', name, playerId, savedAt, game: { ...game, elapsedMs: elapsedMs(save) } };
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

  const imported: Imported = { records: 0, saves: 0, players: 0, attempts: 0, unreadable: [] };
  let lastPlayerId = GUEST_ID;
  const batch: FiledGame[] = [];
  const attempts: Attempt[] = [];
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
      case 'attempt':
        attempts.push(item.attempt);
        break;
      case 'save':
        if (await importSave(db, saveOf(item, lastPlayerId))) imported.saves++;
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
    imported.attempts += await addAttempts(db, attempts.splice(0));
    onProgress?.(done, total);
  }
  db.noteChange();
  return imported;
}

/** Release 1.0 named no owner, so its saves go to the player who was playing at the export. */
function saveOf(item: BackupItem & { type: 'save' }, lastPlayerId: string): Omit<Save, 'lease'> {
  const { name, playerId = lastPlayerId, savedAt, game } = item;
  const { record, track = [], elapsedMs = 0 } = game;
  return {
    id: record.header.id,
    name,
    playerId,
    game: new GameState(record),
    track,
    clock: { elapsedMs, savedAt, state: 'shelved' },
  };
}
