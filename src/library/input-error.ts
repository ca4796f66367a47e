// The same class as inside, but without its messages' ids, which are no promise.

import * as core from '../core/input-error.ts';

/** The one error that bad input raises. Any other error is a bug in Surefoot. */
export interface InputError extends Error {
  readonly name: 'InputError';
  readonly code: core.InputErrorCode;
  /** Where in the input the fault lies, such as a field's name or a line. */
  readonly place: string;
}

export const InputError: {
  new (code: core.InputErrorCode, place: string, message: string): InputError;
  readonly prototype: InputError;
} = core.InputError;
