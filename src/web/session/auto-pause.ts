import { computed, effect, untracked } from '@preact/signals';
import type { PlayArea } from './play-area.ts';

/** The clock runs only while the board can be seen. */
export function pauseWhenAway({ controller, ui, data }: PlayArea): void {
  const pause = (): void => controller.session.pause();
  const hasDialog = computed(() => ui.dialogs.value.length > 0);
  const hasStarted = computed(() => controller.session.game.started);

  // A dialog is a short question, after which the game goes on by itself.
  effect(() => {
    const { session } = controller;
    return hasDialog.value && hasStarted.value ? untracked(() => session.suspend()) : undefined;
  });
  // A game can also start out of sight, when its no-guess board is found.
  effect(() => {
    const isAway = ui.route.value.screen !== 'play' || document.hidden;
    if (controller.session.running && isAway) untracked(pause);
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) pause();
  });
  addEventListener('blur', () => {
    if (data.settings.value.pauseOnBlur) pause();
  });
}
