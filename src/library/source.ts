import { InputError } from '../core/input-error.ts';
import { checkLimit } from '../formats/limits.ts';

/** Callers without types can pass anything as the contents of a file. */
export function checkSource(source: unknown): void {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) {
    throw new InputError('file', 'source', `A file is text or a Uint8Array, not ${typeof source}.`);
  }
  checkLimit('file', typeof source === 'string' ? source.length : source.byteLength);
}
