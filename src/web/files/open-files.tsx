import { quote } from '../../core/input-error.ts';
import { looksLikeBackup } from '../../formats/backup.ts';
import type { FileContent } from '../../formats/content.ts';
import { showAnalysis } from '../analysis/show.tsx';
import { BackupDialog } from '../backup/backup-dialog.tsx';
import { ImportDialog } from '../import/import-dialog.tsx';
import { switchTo } from '../play/commands.ts';
import { playCopy, playLayout } from '../play/current.ts';
import { showRecording } from '../replay/show.tsx';
import { attempt } from '../storage/attempt.ts';
import { closeAllDialogs, openDialog } from '../ui/dialog.tsx';
import { dismissNotice } from '../ui/notices.tsx';
import { filesIn } from './folders.ts';
import { startOf } from './lines.ts';
import { contentOf } from './read.ts';

/** One file is opened, and more are offered for import. */
export function openFiles(files: File[], folders: FileSystemDirectoryEntry[]): void {
  dismissNotice();
  const [file] = files;
  if (files.length > 1 || folders.length > 0)
    attempt(offerImport(files, folders), 'That folder could not be read.');
  else if (file) attempt(openFile(file), `${quote(file.name)} could not be opened.`);
}

async function offerImport(files: File[], folders: FileSystemDirectoryEntry[]): Promise<void> {
  const inFolders = await Promise.all(folders.map(filesIn));
  openDialog(<ImportDialog files={[files, ...inFolders].flat()} />);
}

async function openFile(file: File): Promise<void> {
  if (looksLikeBackup(await startOf(file))) openDialog(<BackupDialog file={file} />);
  else openContent(await contentOf(file));
}

function openContent(content: FileContent): void {
  closeAllDialogs();
  if (content.kind === 'position') {
    showAnalysis(content.position);
  } else if (content.kind === 'layout') {
    switchTo(() => playLayout(content.layout, undefined, content.position));
  } else if (content.format === 'surefoot' && content.recording.elapsedMs !== undefined) {
    switchTo(() => playCopy(content.recording));
  } else {
    showRecording(content.recording);
  }
}
