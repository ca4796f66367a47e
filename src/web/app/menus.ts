import { keyName } from '../board/input/key-bindings.ts';
import { showAbout, showHowToPlay, showKeys } from '../help/screens.tsx';
import { newGame, retry, togglePause } from '../play/commands.ts';
import { copyLink } from '../play/copy-link.ts';
import { session } from '../play/current.ts';
import { settings } from '../settings/settings.ts';
import type { Menu } from '../ui/menus.tsx';
import { notify } from '../ui/notices.tsx';
import { showNewGame, showSettings } from './screens.tsx';

export function gameMenu(): Menu {
  const { started, paused, over, record } = session.value.game;
  return [
    [
      { label: 'New game', shortcut: 'F2', run: newGame },
      { label: 'Difficulty…', run: showNewGame },
      {
        label: paused ? 'Resume' : 'Pause',
        shortcut: keyName(settings.value.keys.pause),
        disabled: !started || over,
        run: togglePause,
      },
    ],
    [
      { label: 'Retry this board', disabled: !record.layout, run: retry },
      { label: 'Copy link to this board', run: () => void copyLink() },
    ],
    [
      { label: 'Settings…', run: showSettings },
      { label: 'Exit', run: exit },
    ],
  ];
}

export function helpMenu(): Menu {
  return [
    [
      { label: 'How to play', run: showHowToPlay },
      { label: 'Keys', run: showKeys },
      { label: 'About', run: showAbout },
    ],
  ];
}

function exit(): void {
  session.value.pause();
  window.close();
  // Browsers close only some windows for a script, and give no sign when they refuse.
  notify('You can close this tab now.');
}
