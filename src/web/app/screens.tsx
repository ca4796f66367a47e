// The screens that are fetched only when asked for, which keeps the first load small.

import type { JSX } from 'preact';
import { openDialog, whenLoaded } from '../ui/dialog.tsx';

function screen(load: () => Promise<(props: object) => JSX.Element>): () => void {
  return () => whenLoaded(load(), (Screen) => openDialog(<Screen />));
}

export const showNewGame = screen(
  async () => (await import('../play/new-game-dialog.tsx')).NewGameDialog,
);
export const showSaveGame = screen(async () => (await import('../saves/save-game.tsx')).SaveGame);
export const showSavedGames = screen(
  async () => (await import('../saves/saved-games.tsx')).SavedGames,
);
export const showScoreboard = screen(
  async () => (await import('../scores/scoreboard.tsx')).Scoreboard,
);
export const showStatistics = screen(
  async () => (await import('../stats/statistics-dialog.tsx')).StatisticsDialog,
);
export const showPlayers = screen(
  async () => (await import('../players/players-dialog.tsx')).PlayersDialog,
);
export const showImport = screen(
  async () => (await import('../import/import-dialog.tsx')).ImportDialog,
);
export const showPractice = screen(
  async () => (await import('../practice/practice-dialog.tsx')).PracticeDialog,
);
export const showBackup = screen(
  async () => (await import('../backup/backup-dialog.tsx')).BackupDialog,
);
export const showSettings = screen(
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
