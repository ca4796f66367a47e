import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePlay } from '../../session/play-area.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Stage } from '../../widgets/stage/stage.tsx';
import { Companion } from './companion.tsx';
import { Cover } from './cover.tsx';
import { Dock } from './dock.tsx';
import { Hud } from './hud.tsx';
import { TroubleNotice } from './trouble-notice.tsx';

export const Result = lazy(async () => (await import('./result.tsx')).Result);
const Ghost = lazy(async () => (await import('./ghost.tsx')).Ghost);
const WatchPanel = lazy(async () => (await import('./watch-panel.tsx')).WatchPanel);
const DebugTools = lazy(async () => (await import('./debug-tools.tsx')).DebugTools);
const OddsPanel = lazy(async () => (await import('./odds-panel.tsx')).OddsPanel);
const HintPanel = lazy(async () => (await import('./hint-panel.tsx')).HintPanel);

export function PlayScreen(): JSX.Element {
  const { controller, board, aids } = usePlay();
  useFocusOnReturn();

  const { game, finished, running } = controller.session;
  return (
    <Stage board={board} isRunning={running} hud={<Hud />} cover={<Cover />}>
      <TroubleNotice />
      {game.header.challenge && !finished && <Ghost text={game.header.challenge} />}
      {new URLSearchParams(location.search).has('debug') && <DebugTools />}
      {aids.watch.value && (!game.paused || game.over) && <WatchPanel />}
      {aids.hint.value && !game.paused && <HintPanel />}
      {aids.odds.value && !game.paused && !game.over && <OddsPanel />}
      {finished ? <Result key={game.header.id} recording={finished} /> : <Companion />}
      <Dock />
    </Stage>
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
