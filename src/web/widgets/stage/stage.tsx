import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Board } from '../../board/board.ts';
import { watchRoom } from '../../board/room.ts';
import './stage.css';
import './panel.css';

interface StageProps {
  board: Board;
  isRunning: boolean;
  hud: ComponentChildren;
  /** What lies over the board while it cannot be played. */
  cover: ComponentChildren;
  children: ComponentChildren;
}

/** A board in play, with a panel beside or below it. */
export function Stage({ board, isRunning, hud, cover, children }: StageProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    field.current!.append(board.element);
    return watchRoom(room.current!, board.room);
  }, []);
  return (
    <main class="stage" data-playing={isRunning || undefined}>
      {/* The board is sized to the first, so that what the panel holds never shifts it. */}
      <div ref={room} class="room" />
      <div class="room at-rest" />
      <div class="console card">
        <div class="hud">{hud}</div>
        <div class="field-frame">
          <div ref={field} />
          {cover}
        </div>
      </div>
      <div class="panel">{children}</div>
    </main>
  );
}
