import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Game } from '../../core/game.ts';
import type { Recording } from '../../core/record.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { downloadGame } from '../files/save-to-file.tsx';
import { look } from '../settings/look.ts';
import { Dialog } from '../ui/dialog.tsx';
import { formatDate, formatSeconds, sizeName } from '../ui/format.ts';
import { AddToHistory } from './add-to-history.tsx';

export function Viewer({ recording }: { recording: Recording }): JSX.Element {
  const game = useMemo(() => new Game(recording.record), [recording]);
  const { size, date } = recording.record.header;
  return (
    <Dialog title={sizeName(size)}>
      <div class="stack">
        <p>
          {[
            recording.player,
            `${game.outcome} in ${formatSeconds(game.timeMs)} s`,
            formatDate(date),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <Thumbnail position={game.position} look={look.value} side={320} />
        <div class="row end">
          <AddToHistory recording={recording} />
          <button type="button" onClick={() => downloadGame(recording)}>
            Save to file
          </button>
        </div>
      </div>
    </Dialog>
  );
}
