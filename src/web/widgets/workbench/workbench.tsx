import type { ComponentChildren, JSX } from 'preact';
import { BoardView } from '../../board/board-view.tsx';
import type { Board } from '../../board/board.ts';
import { Screen } from '../../ui/screen.tsx';
import './workbench.css';

interface WorkbenchProps {
  title: string;
  /** What switches between the screen's pages. */
  tabs?: ComponentChildren;
  /** The answer that the screen leads with. */
  lead: ComponentChildren;
  board: Board;
  /** What speaks of the board. A phone shows it straight under that, before the controls. */
  note?: ComponentChildren;
  /** What changes the board. */
  controls?: ComponentChildren;
  /** What the board is of, and what else can be done with it. */
  about?: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
  /** The details, which scroll. */
  children?: ComponentChildren;
}

/** A screen for studying a board. */
export function Workbench({
  title,
  tabs,
  lead,
  board,
  note,
  controls,
  about,
  onKeyDown,
  children,
}: WorkbenchProps): JSX.Element {
  return (
    <Screen title={title} size="full" tools={tabs} onKeyDown={onKeyDown}>
      <div class="workbench">
        <div class="bench-lead card">{lead}</div>
        <div class="bench-board card">
          <BoardView board={board} />
        </div>
        {note && <div class="bench-note card">{note}</div>}
        {controls && <div class="bench-controls card">{controls}</div>}
        {children && <div class="bench-details card">{children}</div>}
        {about && <div class="bench-about">{about}</div>}
      </div>
    </Screen>
  );
}

interface HeadlineProps {
  tone?: 'good' | 'bad' | 'amber';
  /** A few words under it. */
  detail?: ComponentChildren;
  children: ComponentChildren;
}

/** A workbench's answer, in a word or two. */
export function Headline({ tone, detail, children }: HeadlineProps): JSX.Element {
  return (
    <div class="headline" data-tone={tone} aria-live="polite">
      <h3>{children}</h3>
      {detail && <small>{detail}</small>}
    </div>
  );
}
