import { signal, type ReadonlySignal } from '@preact/signals';
import type { Database } from '../storage/database.ts';
import { readSettings, writeSettings } from '../storage/settings.ts';
import { parseSettings, type Settings } from './schema.ts';

export interface SettingsStore {
  /** The defaults, until they are loaded. */
  readonly settings: ReadonlySignal<Settings>;
  readonly loadSettings: () => Promise<void>;
  readonly changeSettings: (changes: Partial<Settings>) => void;
}

export function createSettings(db: Database): SettingsStore {
  const settings = signal(parseSettings({}));
  return {
    settings,
    async loadSettings() {
      settings.value = parseSettings(await readSettings(db).catch(() => ({})));
    },
    changeSettings(changes) {
      settings.value = { ...settings.peek(), ...changes };
      writeSettings(db, changes).catch(db.reportFault);
    },
  };
}
