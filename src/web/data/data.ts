import { signal, type Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Attempt } from '../../formats/attempt.ts';
import { say } from '../platform/language.ts';
import { once } from '../platform/once.ts';
import type { Notices } from '../ui/notices.ts';
import type { Editor } from './analysis-editor.ts';
import type { Club } from './club/club.ts';
import { Engine } from './engine/engine.ts';
import { createDisplay, type Display } from './settings/display.ts';
import { createSettings, type SettingsStore } from './settings/settings.ts';
import { Database } from './storage/database.ts';

/** What a tab keeps, and the workers that think for it. */
export interface Data extends SettingsStore, Display {
  readonly db: Database;
  /** For what the player waits on. */
  readonly engine: Engine;
  /** For what takes longer: reviews of stored games, and the search for the best guess. */
  readonly background: Engine;
  /** What Learn has yet to write, which is all of it while storage is full. */
  readonly unsavedAttempts: Signal<readonly Attempt[]>;
  /** It outlives the analysis screen, so that leaving that loses nothing. */
  readonly loadAnalysis: () => Promise<Editor>;
  /** Only for a page that a club has served. */
  readonly loadClub: () => Promise<Club>;
}

export function createData({ warn }: Notices): Data {
  const db = new Database();
  const store = createSettings(db);
  const onFailure = (): void => warn(say('fault.solver'));
  return {
    db,
    ...store,
    ...createDisplay(store.settings),
    engine: new Engine(onFailure),
    background: new Engine(onFailure),
    unsavedAttempts: signal([]),
    loadAnalysis: once(async () => (await import('./analysis-editor.ts')).editorOfThisTab()),
    loadClub: once(async () => (await import('./club/club.ts')).Club.open(db, store.settings)),
  };
}

export const DataContext = createContext<Data | undefined>(undefined);

export function useData(): Data {
  return useContext(DataContext)!;
}
