import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { sizeName } from '../../platform/format.ts';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { useUi } from '../../ui/context.ts';
import { useData } from '../../data/data.ts';
import { usePlay } from '../../session/play-area.ts';

export function SaveGame(): JSX.Element {
  const { notify, attempt } = useUi();
  const { db } = useData();
  const { controller } = usePlay();
  useLayoutEffect(() => controller.session.pause(), []);
  async function save(name: string): Promise<void> {
    await controller.autosave.shelve(name);
    if (!db.fault.value)
      notify(`“${name}” is in Saved games. Starting another game leaves it there.`);
  }
  return (
    <NameDialog
      title="Save game"
      action="Save"
      initial={controller.autosave.name ?? sizeName(controller.session.game.position)}
      help="The save follows the game as you play on. There is no going back to this moment."
      onName={(name) => attempt(save(name), 'The game could not be saved.')}
    />
  );
}
