import { InputError } from '../../../core/input-error.ts';
import { contentOf } from '../../platform/files/read.ts';
import { causeOf } from '../../platform/faults.ts';
import type { Progress } from '../../platform/progress.ts';
import { importRecords } from '../../data/storage/history.ts';
import type { FiledGame } from '../../data/storage/records.ts';
import { asImported } from '../../data/as-imported.ts';
import type { Database } from '../../data/storage/database.ts';

/** Games to a transaction. Few enough that the page stays responsive. */
const BATCH = 25;

export interface ImportReport {
  added: number;
  /** Games that were in the history already. */
  known: number;
  readonly refused: { name: string; cause: string }[];
}

/** A file that cannot be used is reported, and stops no other. */
export async function importRecordings(
  db: Database,
  files: readonly File[],
  playerId: string,
  onProgress: Progress,
): Promise<ImportReport> {
  const report: ImportReport = { added: 0, known: 0, refused: [] };
  try {
    for (let done = 0; done < files.length; done += BATCH) {
      onProgress(done, files.length);
      const games: FiledGame[] = [];
      for (const file of files.slice(done, done + BATCH)) {
        await readGame(file, playerId).then(
          (game) => games.push(game),
          (error: unknown) => report.refused.push({ name: file.name, cause: causeOf(error) }),
        );
      }
      const added = await importRecords(db, games);
      report.added += added;
      report.known += games.length - added;
    }
  } finally {
    db.noteChange();
  }
  return report;
}

async function readGame(file: File, playerId: string): Promise<FiledGame> {
  const content = await contentOf(file);
  if (content.kind !== 'recording')
    throw new InputError('file', 'content', 'It holds a board, not a game.');
  const filed = asImported(content.recording, playerId);
  if (!filed.game.over) throw new InputError('file', 'content', 'Its game is not finished.');
  return filed;
}
