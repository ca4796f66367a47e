import { formatBoardSize } from '../../core/board-size.ts';
import type { Recording } from '../../core/record.ts';
import { makeGameFile } from '../../formats/game-file.ts';
import { autosave, isTakenOver, session } from '../play/current.ts';
import { askFirst } from '../ui/confirm.tsx';
import { warn } from '../ui/notices.tsx';
import { download } from './download.ts';

export function saveCurrentGame(): void {
  const [playing, saving] = [session.value, autosave.value];
  async function write(): Promise<void> {
    if (playing.game.keepsSecret) playing.useAid('file');
    // The stored game must be practice before its mines get out.
    await saving.settled();
    if (isTakenOver.value) warn('This game is in another tab now. Save it from there.');
    else downloadGame(playing.recording);
  }
  if (!playing.game.keepsSecret) return void write();
  playing.pause();
  askFirst({
    title: 'Save to file',
    text: 'The file shows where the mines are, so this game will become practice. To put it by and keep it ranked, use Save game instead.',
    action: 'Save as practice',
    run: write,
  });
}

function downloadGame(recording: Recording): void {
  const { size, date } = recording.record.header;
  download(makeGameFile(recording), formatBoardSize(size), 'surefoot', date);
}
