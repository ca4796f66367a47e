import { askForHint, canAid, canUndo, toggleOdds, undo } from '../aids/commands.ts';
import { wantsOdds } from '../aids/state.ts';
import { showAnalysis } from '../analysis/show.tsx';
import { keyName } from '../board/input/key-bindings.ts';
import { pickFiles } from '../files/pick.ts';
import { showAbout, showHowToPlay, showKeys } from '../help/screens.tsx';
import { newGame, newNoGuessGame, retry, togglePause } from '../play/commands.ts';
import { copyLink } from '../play/copy-link.ts';
import { isTakenOver, session } from '../play/current.ts';
import { showRecording } from '../replay/show.tsx';
import { settings } from '../settings/settings.ts';
import type { Menu } from '../ui/menus.tsx';
import { notify } from '../ui/notices.tsx';
import * as screens from './screens.tsx';

export function gameMenu(): Menu {
  const { started, paused, over } = session.value.game;
  // Another tab's game is still ranked there, so its mines must not get out from here.
  const away = isTakenOver.value;
  return [
    [
      { label: 'New game', shortcut: 'F2', run: newGame },
      { label: 'Difficulty…', run: screens.showNewGame },
      {
        label: paused ? 'Resume' : 'Pause',
        shortcut: keyName(settings.value.keys.pause),
        disabled: !started || over || away,
        run: togglePause,
      },
    ],
    [
      { label: 'Retry this board', disabled: !started || away, run: retry },
      { label: 'Copy link to this board', disabled: away, run: () => void copyLink() },
    ],
    [
      { label: 'Save game…', disabled: over || away, run: screens.showSaveGame },
      { label: 'Saved games', run: screens.showSavedGames },
      { label: 'Save to file', disabled: away, run: screens.saveToFile },
      { label: 'Open file…', run: () => pickFiles(screens.openFiles, { multiple: '' }) },
      { label: 'Import recordings…', run: screens.showImport },
    ],
    [
      { label: 'Scoreboard', run: screens.showScoreboard },
      { label: 'Statistics', run: screens.showStatistics },
      { label: 'Players', run: screens.showPlayers },
      { label: 'Backup', run: screens.showBackup },
    ],
    [
      { label: 'Settings…', run: screens.showSettings },
      { label: 'Exit', run: exit },
    ],
  ];
}

export function thinkMenu(): Menu {
  const { keys } = settings.value;
  return [
    [
      { label: 'No-guess game', run: newNoGuessGame },
      { label: 'Daily board', run: screens.startDaily },
    ],
    [
      { label: 'Hint', shortcut: keyName(keys.hint), disabled: !canAid.value, run: askForHint },
      {
        label: wantsOdds.value ? 'Hide the odds' : 'Odds',
        shortcut: keyName(keys.odds),
        disabled: !canAid.value,
        run: toggleOdds,
      },
      { label: 'Undo', shortcut: keyName(keys.undo), disabled: !canUndo.value, run: undo },
    ],
    [
      {
        label: 'Review this game',
        disabled: !session.value.game.over,
        run: () => showRecording(session.value.recording, { review: true }),
      },
      { label: 'Practise my mistakes', run: screens.showPractice },
      { label: 'Analysis board', run: () => showAnalysis() },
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
