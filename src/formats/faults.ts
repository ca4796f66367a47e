// Refusals that say where in a file the fault lies.

import { InputError, orRefusal } from '../core/input-error.ts';
import { message } from '../messages/message.ts';

type Cause = InputError['reason'];

export function faultAtLine(line: number, cause: Cause): InputError {
  return new InputError('file', `line ${line}`, message('format.at-line', { line, cause }));
}

export function faultAtByte(byte: number, cause: Cause): InputError {
  return new InputError('file', `byte ${byte}`, message('format.at-byte', { byte, cause }));
}

/** Runs one of the rules' own checks, which know nothing of files, and says where it failed. */
export function checkAtLine<T>(line: number, check: () => T): T {
  const result = orRefusal(check);
  if (result instanceof InputError) throw faultAtLine(line, result.reason);
  return result;
}

export function checkAtByte<T>(byte: number, check: () => T): T {
  const result = orRefusal(check);
  if (result instanceof InputError) throw faultAtByte(byte, result.reason);
  return result;
}
