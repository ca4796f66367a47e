import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchRoom } from '../../board/room.ts';
import { usePlay } from '../../session/play-area.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Companion } from './companion.tsx';
import { Cover } from './cover.tsx';
import { Dock } from './dock.tsx';
import { Hud } from './hud.tsx';
import { TroubleNotice } from './trouble-notice.tsx';
import './play.css';
import './panel.css';

export const Result = lazy(async () => (await import('./result.tsx')).Result);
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
  useFocusOnReturn();

  const { game, finished, running } = controller.session;
  return (
    <main class="stage" data-playing={running || undefined}>
      {/* The board is sized to the first, so that what the panel holds never shifts it. */}
      <div ref={room} class="room" />
      <div class="room at-rest" />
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
        {finished ? <Result key={game.header.id} recording={finished} /> : <Companion />}
        <Dock />
      </div>
    </main>
  );
}

/** After a dialog or another screen, the next key is for the game. */
function useFocusOnReturn(): void {
  const { board, ui } = usePlay();
  const hasBeenAway = useRef(board.room.peek().width > 0);
  const hasDialog = ui.dialogs.value.length > 0;
  useLayoutEffect(() => {
    if (hasBeenAway.current && !hasDialog)
      (document.querySelector<HTMLElement>('.cover button') ?? board).focus();
    hasBeenAway.current = true;
  }, [hasDialog]);
}
