import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GameState } from '../../core/game-state.ts';
import type { Recording } from '../../core/record.ts';
import { switchTo } from '../play/commands.ts';
import { playLayout } from '../play/current.ts';
import { categoryName } from '../scores/categories.ts';
import { categoryKey } from '../../scoring/summary.ts';
import { openDialog } from '../ui/dialog.tsx';
import { formatDate, formatSeconds } from '../ui/format.ts';
import { AddToHistory } from './add-to-history.tsx';
import { ExportDialog } from './export-dialog.tsx';

const OUTCOMES = {
  won: 'Won in',
  lost: 'Lost at',
  abandoned: 'Abandoned at',
  unfinished: 'Unfinished at',
};

/** Whose game a recording is, then `children`, then what can be done with it. */
export function About({
  recording,
  children,
}: {
  recording: Recording;
  children: ComponentChildren;
}): JSX.Element {
  const { record, player, elapsedMs } = recording;
  const game = useMemo(() => new GameState(record), [record]);
  const { layout, header } = record;

  const playBoard = (): void => switchTo(() => playLayout(layout!, game.safeStart));
  return (
    <>
      <div>
        <h3>
          {OUTCOMES[game.outcome]} {formatSeconds(elapsedMs ?? game.timeMs)} s
        </h3>
        <small class="byline">
          {player && (
            <>
              <bdi>{player}</bdi> ·{' '}
            </>
          )}
          {categoryName(categoryKey(header))} · {formatDate(header.date)}
        </small>
      </div>
      {children}
      <div class="row actions">
        <button type="button" disabled={!layout} onClick={playBoard}>
          Play this board
        </button>
        <button type="button" onClick={() => openDialog(<ExportDialog recording={recording} />)}>
          Export…
        </button>
        {game.over && <AddToHistory recording={recording} />}
      </div>
    </>
  );
}
