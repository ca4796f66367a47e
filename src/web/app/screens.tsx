// The screens that are fetched only when asked for, which keeps the first load small.

import { lazyDialog, whenLoaded } from '../ui/lazy.tsx';

export const showNewGame = lazyDialog(
  async () => (await import('../play/new-game-dialog.tsx')).NewGameDialog,
);
export const showSaveGame = lazyDialog(
  async () => (await import('../saves/save-game.tsx')).SaveGame,
);
export const showSavedGames = lazyDialog(
  async () => (await import('../saves/saved-games.tsx')).SavedGames,
);
export const showScoreboard = lazyDialog(
  async () => (await import('../scores/scoreboard.tsx')).Scoreboard,
);
export const showStatistics = lazyDialog(
  async () => (await import('../stats/statistics-dialog.tsx')).StatisticsDialog,
);
export const showPlayers = lazyDialog(
  async () => (await import('../players/players-dialog.tsx')).PlayersDialog,
);
export const showImport = lazyDialog(
  async () => (await import('../import/import-dialog.tsx')).ImportDialog,
);
export const showPractice = lazyDialog(
  async () => (await import('../practice/practice-dialog.tsx')).PracticeDialog,
);
export const showBackup = lazyDialog(
  async () => (await import('../backup/backup-dialog.tsx')).BackupDialog,
);
export const showSettings = lazyDialog(
  async () => (await import('../settings/settings-dialog.tsx')).SettingsDialog,
);

export function startDaily(): void {
  whenLoaded(import('../daily/daily.ts'), (module) => module.startDaily());
}

export function saveToFile(): void {
  whenLoaded(import('../files/save-to-file.tsx'), ({ saveCurrentGame }) => saveCurrentGame());
}

export function openFiles(files: File[], folders: FileSystemDirectoryEntry[] = []): void {
  whenLoaded(import('../files/open-files.tsx'), (module) => module.openFiles(files, folders));
}
