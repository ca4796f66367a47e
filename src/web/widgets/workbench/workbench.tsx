import type { ComponentChildren, JSX } from 'preact';
import { BoardView } from '../../board/board-view.tsx';
import type { Board } from '../../board/board.ts';
import { Screen } from '../../ui/screen.tsx';
import './workbench.css';

interface WorkbenchProps {
  title: string;
  board: Board;
  /** What goes under the board. */
  controls: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
  /** What goes beside it. */
  children: ComponentChildren;
}

/** A screen for studying a board. */
export function Workbench({
  title,
  board,
  controls,
  onKeyDown,
  children,
}: WorkbenchProps): JSX.Element {
  return (
    <Screen title={title} size="full" onKeyDown={onKeyDown}>
      <div class="workbench">
        <BoardView board={board} />
        <div class="bench-controls">{controls}</div>
        <div class="bench-side stack" role="group" aria-label="Details" tabIndex={0}>
          {children}
        </div>
      </div>
    </Screen>
  );
}
