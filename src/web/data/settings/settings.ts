import { signal, type ReadonlySignal } from '@preact/signals';
import type { Database } from '../storage/database.ts';
import { readOwnerFor } from '../storage/owners.ts';
import { readSettings, writeSettings } from '../storage/settings.ts';
import { parseSettings, type Settings } from './schema.ts';

export interface SettingsStore {
  /** The defaults, until they are loaded. */
  readonly settings: ReadonlySignal<Settings>;
  /** Loading them again keeps this tab's player. */
  readonly loadSettings: () => Promise<void>;
  readonly changeSettings: (changes: Partial<Settings>) => void;
}

export function createSettings(db: Database): SettingsStore {
  const settings = signal(parseSettings({}));
  let isLoaded = false;

  function changeSettings(changes: Partial<Settings>): void {
    settings.value = { ...settings.peek(), ...changes };
    writeSettings(db, changes).catch(db.reportFault);
  }

  /** Any tab may merge or delete this tab's player. */
  async function followPlayer(): Promise<void> {
    const { playerId } = settings.peek();
    const heirId = await readOwnerFor(db, playerId).catch(() => playerId);
    if (heirId !== playerId && settings.peek().playerId === playerId)
      changeSettings({ playerId: heirId });
  }

  db.changes.subscribe((changes) => changes > 0 && void followPlayer());
  return {
    settings,
    changeSettings,
    async loadSettings() {
      const stored = await readSettings(db).catch(() => ({}));
      const kept = isLoaded && { playerId: settings.peek().playerId };
      settings.value = parseSettings({ ...stored, ...kept });
      isLoaded = true;
      void followPlayer();
    },
  };
}
