// Everything that a player can ask for. Menus, buttons, shortcuts and the list of keys come from here.

import type { JSX } from 'preact';
import type { GameView } from '../../core/game-state.ts';
import { pickFiles } from '../platform/files/pick.ts';
import { say } from '../platform/language.ts';
import type { Route } from '../platform/route.ts';
import type { PlayArea } from '../session/play-area.ts';
import type { Commands } from '../ui/commands.ts';
import { reviewRecording } from '../widgets/go-to.ts';

export function createCommands(play: PlayArea): Commands {
  const { controller, aids, ui } = play;
  const game = (): GameView => controller.session.game;
  // Another tab's game is still ranked there, so its mines must not get out from here.
  const isHere = (): boolean => !controller.isTakenOver;
  const isInView = (): boolean => isHere() && ui.route.value.screen === 'play';
  const canAid = (): boolean => isInView() && !game().over && !game().paused;

  const goTo = (route: Route) => () => ui.navigate(route);
  const fetched = (load: () => Promise<(play: PlayArea) => unknown>) => () =>
    void ui.whenLoaded(load(), (run) => run(play));
  const dialog = (load: () => Promise<(props: object) => JSX.Element>) => () =>
    void ui.whenLoaded(load(), (Loaded) => ui.openDialog(<Loaded />));
  const showOdds = fetched(async () => (await import('../session/odds.ts')).showOdds);

  return {
    newGame: {
      label: 'command.newGame',
      key: 'restart',
      run: () => play.show(() => controller.restart()),
    },
    chooseLevel: {
      label: 'command.chooseLevel',
      run: dialog(async () => (await import('../screens/play/new-game-dialog.tsx')).NewGameDialog),
    },
    noGuessGame: {
      label: 'command.noGuessGame',
      run: () => play.switchTo(() => controller.restart('no-guess')),
    },
    pause: {
      label: () => (game().paused ? 'command.resume' : 'command.pause'),
      key: 'pause',
      when: () => isHere() && game().started && !game().over,
      run: ({ timeStamp }) => play.togglePause(timeStamp),
    },
    retry: {
      label: 'command.retry',
      when: () => isHere() && game().started,
      run: fetched(async () => (await import('../session/retry.ts')).retryBoard),
    },

    hint: {
      label: 'command.hint',
      key: 'hint',
      when: canAid,
      run: fetched(async () => (await import('../session/hint.ts')).advanceHint),
    },
    odds: {
      label: () => (aids.odds.value ? 'command.hideOdds' : 'command.odds'),
      key: 'odds',
      when: canAid,
      run: () => (aids.odds.value ? aids.end('odds') : showOdds()),
    },
    undo: {
      label: 'command.undo',
      key: 'undo',
      when: () => isInView() && game().canUndo,
      run: fetched(async () => (await import('../session/undo.ts')).undoMove),
    },
    watch: {
      label: 'command.watch',
      when: canAid,
      run: fetched(async () => (await import('../session/watch.ts')).startWatching),
    },
    review: {
      label: 'command.review',
      when: () => game().over,
      run: () => reviewRecording(ui, controller.session.finished!),
    },

    copyLink: {
      label: 'command.copyLink',
      when: isHere,
      run: fetched(async () => (await import('../session/copy-link.ts')).copyLink),
    },
    saveGame: {
      label: 'command.saveGame',
      when: () => isHere() && !game().over,
      run: dialog(async () => (await import('../screens/saves/save-game.tsx')).SaveGame),
    },
    savedGames: {
      label: 'command.savedGames',
      run: dialog(async () => (await import('../screens/saves/saved-games.tsx')).SavedGames),
    },
    saveToFile: {
      label: 'command.saveToFile',
      when: isHere,
      run: fetched(async () => (await import('../session/save-to-file.ts')).saveToFile),
    },
    openFile: {
      label: 'command.openFile',
      run: () => pickFiles((files) => openFiles(play, files), { multiple: '' }),
    },
    import: {
      label: 'command.import',
      run: dialog(async () => (await import('../screens/import/import-dialog.tsx')).ImportDialog),
    },
    players: {
      label: 'command.players',
      run: dialog(
        async () => (await import('../screens/players/players-dialog.tsx')).PlayersDialog,
      ),
    },
    backup: {
      label: 'command.backup',
      run: dialog(async () => (await import('../screens/backup/backup-dialog.tsx')).BackupDialog),
    },

    settings: { label: 'command.settings', run: goTo({ screen: 'settings' }) },
    howToPlay: { label: 'command.howToPlay', run: goTo({ screen: 'learn', part: 'lesson/rules' }) },
    keys: {
      label: 'command.keys',
      run: dialog(async () => (await import('../screens/help/keys.tsx')).Keys),
    },
    about: {
      label: 'command.about',
      run: dialog(async () => (await import('../screens/help/about.tsx')).About),
    },
    exit: {
      label: 'command.exit',
      run() {
        controller.session.pause();
        window.close();
        // Browsers close only some windows for a script, and give no sign when they refuse.
        ui.notify(say('game.closeTab'));
      },
    },
  };
}

export function openFiles(
  play: PlayArea,
  files: File[],
  folders: FileSystemDirectoryEntry[] = [],
): void {
  void play.ui.whenLoaded(import('./open-files.tsx'), (module) =>
    module.openFiles(play, files, folders),
  );
}
