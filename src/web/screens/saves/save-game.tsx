import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useData } from '../../data/data.ts';
import { sizeName } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useUi } from '../../ui/context.ts';
import { NameDialog } from '../../ui/name-dialog.tsx';

export function SaveGame(): JSX.Element {
  const { notify, attempt } = useUi();
  const { db } = useData();
  const { controller } = usePlay();
  useLayoutEffect(() => controller.session.pause(), []);
  async function save(name: string): Promise<void> {
    await controller.autosave.shelve(name);
    if (!db.fault.value) notify(say('saves.saved', { name }));
  }
  return (
    <NameDialog
      title={say('saves.saveTitle')}
      action={say('item.save')}
      initial={controller.autosave.name ?? sizeName(controller.session.game.position)}
      help={say('saves.follows')}
      onName={(name) => attempt(save(name), say('saves.failed'))}
    />
  );
}
