import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GameState } from '../../../core/game-state.ts';
import type { Recording } from '../../../core/record.ts';
import { categoryName } from '../../widgets/categories.ts';
import { categoryKey } from '../../../scoring/summary.ts';
import { formatDate, formatSeconds } from '../../platform/format.ts';
import { AddToHistory } from './add-to-history.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { useUi } from '../../ui/context.ts';
import { usePlay } from '../../session/play-area.ts';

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
  const { openDialog } = useUi();
  const play = usePlay();
  const { controller } = play;
  const { record, player, elapsedMs } = recording;
  const game = useMemo(() => new GameState(record), [record]);
  const { layout, header } = record;

  const playBoard = (): void => play.switchTo(() => controller.playLayout(layout!, game.safeStart));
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
