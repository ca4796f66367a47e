import { quote } from '../../core/input-error.ts';
import type { Recording } from '../../core/record.ts';
import { looksLikeBackup } from '../../formats/backup.ts';
import { parseGameFile } from '../../formats/game-file.ts';
import { BackupDialog } from '../backup/backup-dialog.tsx';
import { greetGame } from '../play/commands.ts';
import { playCopy, shelveRunningGame } from '../play/current.ts';
import { showRecording } from '../replay/show.tsx';
import { attempt } from '../storage/attempt.ts';
import { closeAllDialogs, openDialog } from '../ui/dialog.tsx';
import { dismissNotice } from '../ui/notices.tsx';
import { startOf } from './lines.ts';

export function openFiles([file]: File[]): void {
  if (file) attempt(openFile(file), `${quote(file.name)} could not be opened.`);
}

async function openFile(file: File): Promise<void> {
  dismissNotice();
  if (looksLikeBackup(await startOf(file))) openDialog(<BackupDialog file={file} />);
  else openRecording(parseGameFile(await file.text()));
}

function openRecording(recording: Recording): void {
  if (recording.elapsedMs === undefined) {
    showRecording(recording);
    return;
  }
  closeAllDialogs();
  shelveRunningGame();
  playCopy(recording);
  greetGame();
}
