import { actionOf } from '../board/input/key-bindings.ts';
import { newGame, togglePause } from '../play/commands.ts';
import { settings } from '../settings/settings.ts';
import { isDialogOpen, isOwnedElsewhere } from '../ui/dom.ts';

/** The keys that work wherever the focus is. The board has its own. */
export function bindShortcuts(): void {
  addEventListener('keydown', (event) => {
    const action = actionOf(event, settings.value.keys);
    if (action !== 'restart' && action !== 'pause') return;
    // F2 types nothing, so a text field has no claim on it.
    if (event.key === 'F2' ? isDialogOpen() : isOwnedElsewhere(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (action === 'restart') newGame();
    else togglePause(event);
  });
}
