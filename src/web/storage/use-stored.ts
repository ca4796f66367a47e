import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { causeOf } from './attempt.ts';
import { changes } from './changes.ts';

export interface Stored<Data> {
  readonly data?: Data;
  /** Why it could not be read. */
  readonly fault?: string;
}

/** What `read` gives, read again whenever any tab changes the database. */
export function useStored<Data>(read: () => Promise<Data>): Stored<Data> {
  const stored = useSignal<Stored<Data>>({});
  useLayoutEffect(() => {
    let wanted = true;
    read().then(
      (data) => wanted && (stored.value = { data }),
      (error: unknown) => wanted && (stored.value = { fault: causeOf(error) }),
    );
    return () => (wanted = false);
  }, [changes.value]);
  return stored.value;
}
