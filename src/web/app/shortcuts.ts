import { actionOf, type KeyAction } from '../board/input/key-bindings.ts';
import { askForHint, toggleOdds, undo } from '../aids/commands.ts';
import { newGame, togglePause } from '../play/commands.ts';
import { settings } from '../settings/settings.ts';
import { isOwnedElsewhere, topDialog } from '../ui/dom.ts';

const COMMANDS: Partial<Record<KeyAction, (event: Event) => void>> = {
  restart: newGame,
  pause: togglePause,
  hint: askForHint,
  odds: toggleOdds,
  undo,
};

/** The keys that work wherever the focus is. The board has its own. */
export function bindShortcuts(): void {
  addEventListener('keydown', (event) => {
    const action = actionOf(event, settings.value.keys);
    const command = action && COMMANDS[action];
    // F2 types nothing, so a text field has no claim on it.
    if (!command || (event.key === 'F2' ? topDialog() : isOwnedElsewhere(event))) return;
    event.preventDefault();
    if (!event.repeat) command(event);
  });
}
