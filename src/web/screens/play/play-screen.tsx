import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchRoom } from '../../board/room.ts';
import { Tips } from './tips.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Cover } from './cover.tsx';
import { Dock } from './dock.tsx';
import { Hud } from './hud.tsx';
import { Result } from './result.tsx';
import { TroubleNotice } from './trouble-notice.tsx';
import { usePlay } from '../../session/play-area.ts';
import './play.css';
import './panel.css';

const WatchPanel = lazy(async () => (await import('./watch-panel.tsx')).WatchPanel);
const DebugTools = lazy(async () => (await import('./debug-tools.tsx')).DebugTools);
const OddsPanel = lazy(async () => (await import('./odds-panel.tsx')).OddsPanel);
const HintPanel = lazy(async () => (await import('./hint-panel.tsx')).HintPanel);

/** The board, with a panel beside or below it. */
export function PlayScreen(): JSX.Element {
  const { controller, board, aids } = usePlay();
  const room = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    field.current!.append(board.element);
    return watchRoom(room.current!, board.room);
  }, []);

  const { game, finished } = controller.session;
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
        <TroubleNotice />
        {new URLSearchParams(location.search).has('debug') && <DebugTools />}
        {aids.watch.value && (!game.paused || game.over) && <WatchPanel />}
        {aids.hint.value && !game.paused && <HintPanel />}
        {aids.odds.value && !game.paused && !game.over && <OddsPanel />}
        {finished ? (
          <Result key={game.header.id} game={game} recording={finished} />
        ) : (
          <div class="spare">
            <Tips ranked={game.ranked} header={game.header} />
          </div>
        )}
        <Dock />
      </div>
    </main>
  );
}
