import type { JSX } from 'preact';
import { say } from '../platform/language.ts';
import { GameButtons } from '../screens/play/game-buttons.tsx';
import { useUi } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { AppMenus } from './menus.tsx';
import { Places } from './places.tsx';
import { PlayerChip } from './player-chip.tsx';
import './top-bar.css';

export function TopBar(): JSX.Element {
  const { screen } = useUi().route.value;
  return (
    <header class="top-bar">
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>{say('app.name')}</span>
      </h1>
      <Places />
      <div class="game-buttons">{screen === 'play' && <GameButtons />}</div>
      <AppMenus />
      <Link
        to={{ screen: 'settings' }}
        class="button quiet icon-button to-settings"
        aria-label={say('command.settings')}
        current={screen === 'settings'}
      >
        <Icon name="settings" />
      </Link>
      <PlayerChip />
    </header>
  );
}
