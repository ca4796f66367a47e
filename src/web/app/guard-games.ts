import { computed } from '@preact/signals';
import { isEvictionWarningDue } from '../data/storage/eviction.ts';
import type { InstallOffer } from '../screens/backup/keep-games.tsx';
import type { PlayArea } from '../session/play-area.ts';

/** Speaks up before games are lost: with the tab, or with storage that the browser clears. */
export function guardGames(play: PlayArea): void {
  const { controller, data, ui } = play;
  addEventListener('beforeunload', (event) => {
    if ([...controller.saving.unsaved].some(({ game }) => game.started)) event.preventDefault();
  });

  // An installed app keeps its storage.
  if (matchMedia('(display-mode: standalone)').matches) return;
  let install: InstallOffer | undefined;
  addEventListener('beforeinstallprompt', (event) => (install = event as InstallOffer));
  async function warnIfDue(): Promise<void> {
    if (!(await isEvictionWarningDue(data.db).catch(() => false))) return;
    await ui.whenLoaded(import('../screens/backup/keep-games.tsx'), ({ warnOfEviction }) =>
      warnOfEviction(play, () => install),
    );
  }
  // At the launch, and after each game.
  void warnIfDue();
  computed(() => controller.autosave.state.value).subscribe((state) => {
    if (state === 'filed') void warnIfDue();
  });
}
