import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { levelName } from '../../core/board-size.ts';
import { describeSize } from '../platform/format.ts';
import { say } from '../platform/language.ts';
import { usePlay } from '../session/play-area.ts';
import { useCommands } from '../ui/commands.ts';
import { OpenDialogs } from '../ui/dialog.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Notice } from '../ui/notice.tsx';
import { Status } from '../ui/status.tsx';
import { Crash } from './crash.tsx';
import { AppMenus } from './menus.tsx';
import { CurrentScreen } from './routes.tsx';
import './app.css';

export function App(): JSX.Element {
  const [error, retry] = useErrorBoundary(console.error) as [unknown, () => void];
  return error ? <Crash retry={retry} /> : <Screens />;
}

function Screens(): JSX.Element {
  return (
    <>
      <TopBar />
      <CurrentScreen />
      <Status />
      <Notice />
      <OpenDialogs />
    </>
  );
}

function TopBar(): JSX.Element {
  const { chooseLevel, pause } = useCommands();
  const { game, running } = usePlay().controller.session;
  const { size, deal, day } = game.header;
  return (
    <header class="top-bar">
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>{say('app.name')}</span>
      </h1>
      <AppMenus />
      <button type="button" class="quiet level" aria-haspopup="dialog" onClick={chooseLevel.run}>
        <span>{day ? 'Daily' : (levelName(size) ?? 'Custom')}</span>
        <small>
          {describeSize(size)}
          {deal === 'no-guess' && ', no guess'}
        </small>
        <Icon name="chevron" />
      </button>
      <IconButton
        icon="pause"
        label={say('command.pause')}
        disabled={!running}
        onClick={pause.run}
      />
    </header>
  );
}
