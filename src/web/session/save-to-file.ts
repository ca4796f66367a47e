import { formatBoardSize } from '../../core/board-size.ts';
import { makeGameFile } from '../../formats/game-file.ts';
import { download } from '../platform/files/download.ts';
import { askToDisclose, disclose } from './disclosure.tsx';
import type { PlayArea } from './play-area.ts';

export function saveToFile(play: PlayArea): void {
  const { session } = play.controller;
  if (session.game.keepsSecret) session.pause();
  askToDisclose(
    play,
    { title: 'command.saveToFile', cost: 'saveToFile.cost', action: 'saveToFile.confirm' },
    async () => {
      const recording = await disclose(play, 'file');
      if (!recording) return;
      const { size, date } = recording.record.header;
      download(makeGameFile(recording), formatBoardSize(size), 'surefoot', date);
    },
  );
}
