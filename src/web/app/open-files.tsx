import { quote } from '../../core/input-error.ts';
import { looksLikeBackup } from '../../formats/backup.ts';
import type { FileContent } from '../../formats/content.ts';
import { filesIn } from '../platform/files/folders.ts';
import { contentOf } from '../platform/files/read.ts';
import { say } from '../platform/language.ts';
import { BackupDialog } from '../screens/backup/backup-dialog.tsx';
import { ImportDialog } from '../screens/import/import-dialog.tsx';
import type { PlayArea } from '../session/play-area.ts';
import { analysePosition, reviewRecording } from '../widgets/go-to.ts';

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
      openFile(play, file),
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

async function openFile(play: PlayArea, file: File): Promise<void> {
  if (await looksLikeBackup(file)) play.ui.openDialog(<BackupDialog file={file} />);
  else openContent(play, await contentOf(file));
}

function openContent(play: PlayArea, content: FileContent): void {
  const { controller, ui, data } = play;
  ui.closeAllDialogs();
  if (content.kind === 'position') {
    void analysePosition(ui, data, content.position);
  } else if (content.kind === 'layout') {
    play.switchTo(() => controller.playLayout(content.layout, content.start, content.position));
  } else if (content.format === 'surefoot' && content.recording.elapsedMs !== undefined) {
    play.switchTo(() => controller.playCopy(content.recording));
  } else {
    reviewRecording(ui, content.recording, { replay: '' });
  }
}
