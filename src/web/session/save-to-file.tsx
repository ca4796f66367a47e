import { formatBoardSize } from '../../core/board-size.ts';
import { makeGameFile } from '../../formats/game-file.ts';
import { download } from '../platform/files/download.ts';
import { say } from '../platform/language.ts';
import { Confirm } from '../ui/confirm.tsx';
import type { PlayArea } from './play-area.ts';

export function saveToFile({ controller, ui }: PlayArea): void {
  const { session, autosave } = controller;
  async function write(): Promise<void> {
    const recording = session.disclose('file');
    // The stored game must be practice before its mines get out.
    await autosave.settled();
    if (controller.isTakenOver) return ui.warn(say('saveToFile.inAnotherTab'));
    const { size, date } = recording.record.header;
    download(makeGameFile(recording), formatBoardSize(size), 'surefoot', date);
  }
  if (!session.game.keepsSecret) return void write();
  session.pause();
  ui.openDialog(
    <Confirm
      title={say('command.saveToFile')}
      text={say('saveToFile.cost')}
      action={say('saveToFile.confirm')}
      run={write}
    />,
  );
}
