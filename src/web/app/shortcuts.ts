import { isOwnedElsewhere, topDialog } from '../platform/dom.ts';
import { actionOf } from '../platform/key-bindings.ts';
import type { PlayArea } from '../session/play-area.ts';
import { canRun, type Commands } from '../ui/commands.ts';

/** The keys that work anywhere on the Play screen. The board has its own. */
export function bindShortcuts(commands: Commands, { ui, data }: PlayArea): void {
  addEventListener('keydown', (event) => {
    const action = actionOf(event, data.settings.value.keys);
    const command = action && Object.values(commands).find(({ key }) => key === action);
    if (!command || ui.route.value.screen !== 'play') return;
    // F2 types nothing, so a text field has no claim on it.
    if (event.key === 'F2' ? topDialog() : isOwnedElsewhere(event)) return;
    event.preventDefault();
    if (!event.repeat && canRun(command)) command.run(event);
  });
}
