import { InputError } from '../core/input-error.ts';

/** `place` is such as `line 3` or `byte 120`. */
export function faultAt(place: string, cause: string): InputError {
  const heading = place.charAt(0).toUpperCase() + place.slice(1);
  return new InputError('file', place, `${heading}: ${cause}`);
}

/** Runs one of the rules' own checks, which know nothing of files, and says where it failed. */
export function checkAt<T>(place: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof InputError ? faultAt(place, error.message) : error;
  }
}
