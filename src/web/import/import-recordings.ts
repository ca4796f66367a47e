import { InputError } from '../../core/input-error.ts';
import { contentOf } from '../files/read.ts';
import { causeOf } from '../storage/attempt.ts';
import type { Progress } from '../storage/backup.ts';
import { noteChange } from '../storage/changes.ts';
import { importRecords } from '../storage/history.ts';
import type { FiledGame } from '../storage/records.ts';
import { asImported } from './as-imported.ts';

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
      const added = await importRecords(games);
      report.added += added;
      report.known += games.length - added;
    }
  } finally {
    noteChange();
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
