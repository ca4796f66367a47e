// The screens that are fetched only when asked for, which keeps the first load small.

import { openDialog, whenLoaded } from '../ui/dialog.tsx';

export function showNewGame(): void {
  whenLoaded(import('../play/new-game-dialog.tsx'), ({ NewGameDialog }) =>
    openDialog(<NewGameDialog />),
  );
}

export function showSettings(): void {
  whenLoaded(import('../settings/settings-dialog.tsx'), ({ SettingsDialog }) =>
    openDialog(<SettingsDialog />),
  );
}
