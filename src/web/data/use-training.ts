import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Attempt } from '../../formats/attempt.ts';
import { causeOf } from '../platform/faults.ts';
import { say } from '../platform/language.ts';
import { useUi } from '../ui/context.ts';
import type { Ui } from '../ui/ui.ts';
import { useData, type Data } from './data.ts';
import { addAttempts, readAttempts, withUnsaved } from './storage/attempts.ts';
import { useStored } from './use-stored.ts';

/** An attempt before it is given its player and its time. */
type Result<Kind = Attempt> = Kind extends Attempt ? Omit<Kind, 'playerId' | 'at'> : never;

export interface Training {
  /** The current player's attempts, the oldest first. */
  readonly log: readonly Attempt[];
  /** Of several results under one id, the first stands. */
  readonly record: (result: Result) => void;
}

/** Nothing until storage has answered. Where it cannot be used, training goes on in memory. */
export function useTraining(): Training | undefined {
  const ui = useUi();
  const data = useData();
  const { playerId } = data.settings.value;
  const unsaved = data.unsavedAttempts.value;
  const { data: stored, fault } = useStored(readAttempts);
  const log = useMemo(
    () => withUnsaved(stored ?? [], unsaved).filter((attempt) => attempt.playerId === playerId),
    [stored, unsaved, playerId],
  );
  // They stay in memory until they have been read back, so that the log never lacks them.
  useLayoutEffect(() => {
    const ids = new Set(stored?.map(({ id }) => id));
    data.unsavedAttempts.value = data.unsavedAttempts.peek().filter(({ id }) => !ids.has(id));
  }, [stored]);
  if (!stored && !fault) return undefined;
  return { log, record: (result) => keep(data, ui, { ...result, playerId, at: Date.now() }) };
}

function keep({ db, unsavedAttempts }: Data, { warn }: Ui, attempt: Attempt): void {
  if (unsavedAttempts.peek().some(({ id }) => id === attempt.id)) return;
  unsavedAttempts.value = [...unsavedAttempts.peek(), attempt];
  addAttempts(db, unsavedAttempts.peek()).then(
    () => db.noteChange(),
    (error: unknown) => warn(say('learn.notSaved', { cause: causeOf(error) })),
  );
}
