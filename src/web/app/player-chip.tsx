import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useData } from '../data/data.ts';
import { GUEST_ID } from '../data/storage/guest.ts';
import { say } from '../platform/language.ts';
import { useCommands } from '../ui/commands.ts';
import { useUi } from '../ui/context.ts';
import { Icon } from '../ui/icon.tsx';

/** Who is playing, and the way to change that. */
export function PlayerChip(): JSX.Element {
  const name = useCurrentName();
  return (
    <button
      type="button"
      class="chip"
      aria-haspopup="dialog"
      aria-label={say('player.chip', { name })}
      onClick={useCommands().players.run}
    >
      <Icon name="person" />
      <bdi>{name}</bdi>
    </button>
  );
}

function useCurrentName(): string {
  const { whenLoaded } = useUi();
  const { db, settings } = useData();
  const { playerId } = settings.value;
  const known = useSignal({ playerId: GUEST_ID, name: '' });
  useLayoutEffect(() => {
    if (playerId === GUEST_ID) return;
    void whenLoaded(import('../data/named-players.ts'), async ({ readNamedPlayers }) => {
      // A failure of storage has a notice of its own.
      const players = await readNamedPlayers(db).catch(() => []);
      known.value = { playerId, name: players.find(({ id }) => id === playerId)?.name ?? '' };
    });
  }, [playerId, db.changes.value]);
  if (playerId === GUEST_ID) return say('player.guest');
  return known.value.playerId === playerId ? known.value.name : '';
}
