import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { autosave, session } from '../play/current.ts';
import { attempt } from '../storage/attempt.ts';
import { trouble } from '../storage/trouble.ts';
import { sizeName } from '../ui/format.ts';
import { NameDialog } from '../ui/name-dialog.tsx';
import { notify } from '../ui/notices.tsx';

export function SaveGame(): JSX.Element {
  useLayoutEffect(() => session.value.pause(), []);
  async function save(name: string): Promise<void> {
    await autosave.value.shelve(name);
    if (!trouble.value)
      notify(`“${name}” is in Saved games. Starting another game leaves it there.`);
  }
  return (
    <NameDialog
      title="Save game"
      action="Save"
      initial={autosave.value.name ?? sizeName(session.value.game.position)}
      help="The save follows the game as you play on. There is no going back to this moment."
      onName={(name) => attempt(save(name), 'The game could not be saved.')}
    />
  );
}
