import { InputError } from '../../core/input-error.ts';
import { warn } from '../ui/notices.tsx';
import { troubleOf, TROUBLES } from './trouble.ts';

/** Sees through something that the player asked for, and tells them if it fails. */
export function attempt(work: Promise<unknown>, failure = 'That could not be done.'): void {
  work.catch((error: unknown) => warn(`${failure} ${causeOf(error)}`));
}

export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (!(error instanceof DOMException)) throw error;
  return error.name === 'NotReadableError' || error.name === 'NotFoundError'
    ? 'The file cannot be read.'
    : TROUBLES[troubleOf(error)];
}
