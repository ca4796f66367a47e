import { quote } from '../../core/input-error.ts';
import { looksLikeBackup } from '../../formats/backup.ts';
import { filesIn } from '../platform/files/folders.ts';
import { say } from '../platform/language.ts';
import { openFile, openText } from '../screens/analysis/open.tsx';
import { BackupDialog } from '../screens/backup/backup-dialog.tsx';
import { ImportDialog } from '../screens/import/import-dialog.tsx';
import type { PlayArea } from '../session/play-area.ts';

/** One file is opened, and more are offered for import. */
export function openFiles(
  play: PlayArea,
  files: File[],
  folders: FileSystemDirectoryEntry[],
): void {
  const { dismissNotice, attempt } = play.ui;
  const [file] = files;
  dismissNotice();
  if (files.length > 1 || folders.length > 0)
    attempt(offerImport(play, files, folders), say('open.folderFailed'));
  else if (file)
    attempt(
      openOne(play, file),
      say(file.name ? 'open.failed' : 'open.pasteFailed', { name: quote(file.name) }),
    );
}

async function offerImport(
  { ui }: PlayArea,
  files: File[],
  folders: FileSystemDirectoryEntry[],
): Promise<void> {
  const inFolders = await Promise.all(folders.map(filesIn));
  ui.openDialog(<ImportDialog files={[files, ...inFolders].flat()} />);
}

async function openOne(play: PlayArea, file: File): Promise<void> {
  if (await looksLikeBackup(file)) play.ui.openDialog(<BackupDialog file={file} />);
  else if (file.name === '' && file.type === '') openText(play, await file.text());
  else await openFile(play, file);
}
