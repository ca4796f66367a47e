import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchRoom } from '../board/room.ts';
import { Tips } from '../help/tips.tsx';
import { Cover } from './cover.tsx';
import { session } from './current.ts';
import { Dock } from './dock.tsx';
import { Hud } from './hud.tsx';
import { board } from './main-board.ts';
import { Result } from './result.tsx';
import './play.css';

/** The board, with a panel beside or below it. `children` head that panel. */
export function PlayScreen({ children }: { children: ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    field.current!.append(board.element);
    return watchRoom(room.current!, board.room);
  }, []);

  const { game } = session.value;
  return (
    <main class="stage">
      {/* The board is sized to this, so that what the panel holds never shifts it. */}
      <div ref={room} class="room" />
      <div class="console card">
        <Hud />
        <div class="field-frame">
          <div ref={field} />
          <Cover />
        </div>
      </div>
      <div class="panel">
        {children}
        {game.over ? (
          <Result key={game.record.header.id} game={game} />
        ) : (
          <div class="spare">
            <Tips practice={!game.ranked} />
          </div>
        )}
        <Dock />
      </div>
    </main>
  );
}
