import { InputError } from '../../core/input-error.ts';
import type { MessageId } from '../../messages/message.ts';
import { loadLaterWords, say } from './language.ts';
import { storageFaultOf, type StorageFault } from './storage-fault.ts';

export const STORAGE_FAULTS: Record<StorageFault, MessageId> = {
  full: 'storage.full',
  refused: 'storage.refused',
  cleared: 'storage.cleared',
  newer: 'storage.newer',
};

/** Why input was refused, or a file or storage failed. Any other error is a bug, and is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError) {
    return typeof error.reason === 'string' ? error.reason : say(error.reason);
  }
  if (!(error instanceof DOMException)) throw error;
  const isUnreadable = error.name === 'NotReadableError' || error.name === 'NotFoundError';
  return say(isUnreadable ? 'storage.unreadableFile' : STORAGE_FAULTS[storageFaultOf(error)]);
}

/** For the first load's code, which lacks the words for bad input. */
export async function fetchCauseOf(error: unknown): Promise<string> {
  if (!(error instanceof InputError)) return causeOf(error);
  return loadLaterWords().then(
    () => causeOf(error),
    () => say('fault.notLoaded'),
  );
}
