import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { ClubGame } from '../../../club/answers.ts';
import { wordsOf } from '../../../club/refusals.ts';
import { say } from '../../platform/language.ts';
import type { Route } from '../../platform/route.ts';
import { ClubArea } from '../../session/club/club-area.ts';
import { usePlay } from '../../session/play-area.ts';
import { useUi } from '../../ui/context.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { BoardButtons } from '../../widgets/stage/board-buttons.tsx';
import { Face, moodOf } from '../../widgets/stage/face.tsx';
import { MinesLeft, Timer } from '../../widgets/stage/hud.tsx';
import { Stage } from '../../widgets/stage/stage.tsx';
import { Offline } from './frame.tsx';
import { useMembership } from './use-club.ts';

/** Puts a game on a board, for as long as the component lives. */
export function useClubArea(game: ClubGame): ClubArea {
  const solo = usePlay();
  const membership = useMembership();
  const area = useMemo(() => new ClubArea(game, membership, solo), []);
  useLayoutEffect(() => () => area.close(), []);
  return area;
}

interface ClubStageProps {
  area: ClubArea;
  /** Without this the face is only a face, as in a race. */
  onNewGame?: () => void;
  cover?: ComponentChildren;
  /** These stand where solo play has its aids. */
  buttons: ComponentChildren;
  children: ComponentChildren;
}

export function ClubStage({
  area,
  onNewGame,
  cover,
  buttons,
  children,
}: ClubStageProps): JSX.Element {
  const { board, remote, flagMode } = area;
  const hasDialog = useUi().dialogs.value.length > 0;
  useLayoutEffect(() => {
    if (!hasDialog) board.focus();
  }, [hasDialog]);
  return (
    <Stage
      board={board}
      isRunning={!remote.over && (remote.game.running || remote.game.room !== null)}
      hud={<Hud area={area} onNewGame={onNewGame} />}
      cover={
        <>
          {cover}
          <div class="club-line">
            <Offline />
            {remote.delay.value && (
              <p class="club-trouble" role="alert">
                {say(wordsOf(remote.delay.value))}
              </p>
            )}
          </div>
        </>
      }
    >
      {children}
      <div class="dock">
        {buttons}
        <BoardButtons board={board} flagMode={flagMode} />
      </div>
    </Stage>
  );
}

export function BackToClub({ to }: { to: Route }): JSX.Element {
  return (
    <Link to={to} class="button aid">
      <Icon name="people" />
      <span>{say('place.club')}</span>
    </Link>
  );
}

function Hud({ area, onNewGame }: Pick<ClubStageProps, 'area' | 'onNewGame'>): JSX.Element {
  const { board, remote } = area;
  const face = <Face mood={moodOf(remote.game, board.pressing.value)} />;
  return (
    <>
      <MinesLeft count={remote.minesLeft - board.flagsPreviewed.value} />
      {onNewGame ? (
        <button type="button" class="face" aria-label={say('command.newGame')} onClick={onNewGame}>
          {face}
        </button>
      ) : (
        <span class="face">{face}</span>
      )}
      <Timer read={() => remote.timeMs()} running={remote.game.running} over={remote.over} />
    </>
  );
}
