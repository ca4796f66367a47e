import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { fetchCauseOf } from '../platform/faults.ts';
import { say } from '../platform/language.ts';
import { useData } from './data.ts';
import type { Database } from './storage/database.ts';

export interface Stored<Data> {
  readonly data?: Data;
  /** Why it could not be read. */
  readonly fault?: string;
}

/** What `read` gives, read again whenever any tab changes the database. */
export function useStored<Data>(read: (db: Database) => Promise<Data>): Stored<Data> {
  const { db } = useData();
  const stored = useSignal<Stored<Data>>({});
  useLayoutEffect(() => {
    let wanted = true;
    read(db).then(
      (data) => wanted && (stored.value = { data }),
      async (error: unknown) => {
        let fault = say('fault.general');
        try {
          fault = await fetchCauseOf(error);
        } finally {
          // A bug has no cause to give, and must not leave the screen loading.
          if (wanted) stored.value = { fault };
        }
      },
    );
    return () => (wanted = false);
  }, [db.changes.value]);
  return stored.value;
}
