import type { JSX } from 'preact';
import { usePlay } from '../../session/play-area.ts';
import { BoardButtons } from '../../widgets/stage/board-buttons.tsx';
import { AidButtons } from './aid-buttons.tsx';

/** The controls that belong within a thumb's reach. None comes or goes during a game. */
export function Dock(): JSX.Element {
  const { board, flagMode } = usePlay();
  return (
    <div class="dock">
      <AidButtons />
      <BoardButtons board={board} flagMode={flagMode} />
    </div>
  );
}
