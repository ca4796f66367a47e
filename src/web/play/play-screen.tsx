import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchRoom } from '../board/room.ts';
import { Tips } from '../help/tips.tsx';
import { Icon } from '../ui/icon.tsx';
import { togglePause } from './commands.ts';
import { session } from './current.ts';
import { Dock } from './dock.tsx';
import { Hud } from './hud.tsx';
import { board } from './main-board.ts';
import { Result } from './result.tsx';
import './play.css';

/** The board, with a panel beside or below it. `children` go at the end of that panel. */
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
          {game.paused && !game.over && <PauseCover />}
        </div>
      </div>
      <div class="panel">
        {game.over ? (
          <Result key={game.record.header.id} game={game} />
        ) : (
          <div class="spare">
            <Tips practice={!game.ranked} />
          </div>
        )}
        <Dock />
        {children}
      </div>
    </main>
  );
}

function PauseCover(): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <div class="cover">
      <button ref={button} type="button" class="primary" onClick={togglePause}>
        <Icon name="play" /> Resume
      </button>
    </div>
  );
}
