import { GameState } from '../../../core/game-state.ts';
import { InputError } from '../../../core/input-error.ts';
import { nameKey } from '../../../core/names.ts';
import type { Recording } from '../../../core/record.ts';
import { message } from '../../../messages/message.ts';
import { readNamedPlayers } from '../../data/named-players.ts';
import { asImported, readNoveltyCheck } from '../../data/recordings.ts';
import type { Database } from '../../data/storage/database.ts';
import { importRecords } from '../../data/storage/history.ts';
import { savePlayer } from '../../data/storage/players.ts';
import type { FiledGame } from '../../data/storage/records.ts';
import { causeOf } from '../../platform/faults.ts';
import { contentOf } from '../../platform/files/read.ts';
import type { Progress } from '../../platform/progress.ts';
import { fitName } from '../../ui/names.ts';

/** Games to a transaction. Few enough that the page stays responsive. */
const BATCH = 25;

interface Assignment {
  readonly playerId: string;
  /** Whether a recording that names its player goes to that one instead. */
  readonly byName: boolean;
}

export interface ImportReport {
  added: number;
  /** Games that were in the history already. */
  known: number;
  newPlayers: number;
  /** Who got the last game that was added. */
  lastPlayerId?: string;
  readonly refused: { name: string; cause: string }[];
}

/** A file that cannot be used is reported, and stops no other. */
export async function importRecordings(
  db: Database,
  files: readonly File[],
  { playerId, byName }: Assignment,
  onProgress?: Progress,
): Promise<ImportReport> {
  const report: ImportReport = { added: 0, known: 0, newPlayers: 0, refused: [] };
  const [isNew, players] = await Promise.all([readNoveltyCheck(db), readNamedPlayers(db)]);
  const idsByName = new Map(players.map(({ id, name }) => [nameKey(name), id]));
  // Of several with the recording's name, the player who was chosen is the likeliest.
  const chosen = players.find(({ id }) => id === playerId);
  if (chosen) idsByName.set(nameKey(chosen.givenName), playerId);

  async function ownerOf({ player = '' }: Recording): Promise<string> {
    const name = fitName(player);
    if (!byName || name === '') return playerId;
    if (!idsByName.has(nameKey(name))) {
      idsByName.set(nameKey(name), (await savePlayer(db, name)).id);
      report.newPlayers++;
    }
    return idsByName.get(nameKey(name))!;
  }

  try {
    for (let done = 0; done < files.length; done += BATCH) {
      onProgress?.(done, files.length);
      const games: FiledGame[] = [];
      for (const file of files.slice(done, done + BATCH)) {
        const recording = await readFinishedGame(file).catch(
          (error: unknown) => void report.refused.push({ name: file.name, cause: causeOf(error) }),
        );
        if (recording && (await isNew(recording)))
          games.push(asImported(recording, await ownerOf(recording)));
      }
      report.added += await importRecords(db, games);
      report.lastPlayerId = games.at(-1)?.playerId ?? report.lastPlayerId;
    }
  } finally {
    db.noteChange();
  }
  return { ...report, known: files.length - report.added - report.refused.length };
}

async function readFinishedGame(file: File): Promise<Recording> {
  const content = await contentOf(file);
  if (content.kind !== 'recording')
    throw new InputError('file', 'content', message('import.notAGame'));
  if (!new GameState(content.recording.record).over)
    throw new InputError('file', 'content', message('import.unfinished'));
  return content.recording;
}
