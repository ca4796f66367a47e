import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { levelName } from '../../core/board-size.ts';
import { togglePause } from '../play/commands.ts';
import { session } from '../play/current.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { dialogs } from '../ui/dialog.tsx';
import { describeSize } from '../ui/format.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Menus } from '../ui/menus.tsx';
import { Notice } from '../ui/notices.tsx';
import { Status } from '../ui/status.tsx';
import { Crash } from './crash.tsx';
import { gameMenu, helpMenu, thinkMenu } from './menus.ts';
import { showNewGame } from './screens.tsx';
import { TroubleNotice } from './trouble-notice.tsx';
import './app.css';

const DebugTools = lazy(async () => (await import('../debug/debug-tools.tsx')).DebugTools);
const debugging = new URLSearchParams(location.search).has('debug');

export function App(): JSX.Element {
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  return error ? <Crash retry={retry} /> : <Screens />;
}

function Screens(): JSX.Element {
  return (
    <>
      <TopBar />
      <PlayScreen>
        <TroubleNotice />
        {debugging && <DebugTools />}
      </PlayScreen>
      <Status />
      <Notice />
      {dialogs.value}
    </>
  );
}

function TopBar(): JSX.Element {
  const { game, running } = session.value;
  const { size, deal, day } = game.record.header;
  return (
    <header class="top-bar">
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>Surefoot</span>
      </h1>
      <Menus menus={{ Game: gameMenu, Think: thinkMenu, Help: helpMenu }} />
      <button type="button" class="quiet level" aria-haspopup="dialog" onClick={showNewGame}>
        <span>{day ? 'Daily' : (levelName(size) ?? 'Custom')}</span>
        <small>
          {describeSize(size)}
          {deal === 'no-guess' && ', no guess'}
        </small>
        <Icon name="chevron" />
      </button>
      <IconButton icon="pause" label="Pause" disabled={!running} onClick={togglePause} />
    </header>
  );
}
