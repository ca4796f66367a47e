import type { Player } from '../../formats/backup.ts';
import { say, translator } from '../platform/language.ts';
import { nameKey } from '../../core/names.ts';
import type { Database } from './storage/database.ts';
import { GUEST_ID } from './storage/guest.ts';
import { readPlayers } from './storage/players.ts';

export interface NamedPlayer {
  readonly id: string;
  /** For showing. No two are alike: a second Sam is "Sam (2)". */
  readonly name: string;
  /** As it was typed. */
  readonly givenName: string;
}

/** Guest, and then the others by name. It reads no games. */
export async function readNamedPlayers(db: Database): Promise<NamedPlayer[]> {
  return namePlayers(await readPlayers(db));
}

export function namePlayers(players: readonly Player[]): NamedPlayer[] {
  const guest = { id: GUEST_ID, name: say('player.guest') };
  const inOrderOfNaming = players.toSorted((a, b) => (a.namedAt ?? 0) - (b.namedAt ?? 0));
  const given = new Set(players.map(({ name }) => nameKey(name)));
  const shown = new Set<string>();

  function tellApart({ id, name: givenName }: Player): NamedPlayer {
    let name = givenName;
    // Somebody may really be called "Sam (2)".
    const isTaken = (key: string): boolean =>
      shown.has(key) || (name !== givenName && given.has(key));
    for (let number = 2; isTaken(nameKey(name)); number++)
      name = say('player.namesake', { name: givenName, number });
    shown.add(nameKey(name));
    return { id, name, givenName };
  }

  const collator = new Intl.Collator(translator().locale, { numeric: true });
  return [
    tellApart(guest),
    ...inOrderOfNaming.map(tellApart).sort((a, b) => collator.compare(a.name, b.name)),
  ];
}
