import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isHinting, isWatching, shownOdds } from '../aids/state.ts';
import { watchRoom } from '../board/room.ts';
import { Tips } from '../help/tips.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Cover } from './cover.tsx';
import { session } from './current.ts';
import { Dock } from './dock.tsx';
import { Hud } from './hud.tsx';
import { board } from './main-board.ts';
import { Result } from './result.tsx';
import './play.css';
import './panel.css';

const WatchPanel = lazy(async () => (await import('../aids/watch-panel.tsx')).WatchPanel);
const HintPanel = lazy(async () => (await import('../aids/hint-panel.tsx')).HintPanel);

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
        {isWatching.value && (!game.paused || game.over) && <WatchPanel />}
        {isHinting.value && !game.paused && <HintPanel />}
        {shownOdds.value?.exact === false && !game.paused && (
          <p class="estimates card">Too tangled to count in full: odds marked ~ are estimates.</p>
        )}
        {game.over ? (
          <Result key={game.record.header.id} game={game} />
        ) : (
          <div class="spare">
            <Tips ranked={game.ranked} header={game.record.header} />
          </div>
        )}
        <Dock />
      </div>
    </main>
  );
}
