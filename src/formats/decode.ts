// Bytes to text. The decoder is too large for the app's first load, so it has a file to itself.

import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { INPUT_LIMITS } from './limits.ts';

/** Reads UTF-8 or UTF-16, with or without a byte-order mark. Other bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

/** Of the text that starts with these bytes. */
export function encodingOf(start: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  // UTF-16 with no mark shows in the zero byte that comes with each ASCII character.
  const sample = start.subarray(0, 256);
  const isMostlyZero = (parity: number): boolean =>
    sample.filter((byte, at) => at % 2 === parity && byte === 0).length * 4 > sample.length;
  return (
    getBOMEncoding(start) ?? (isMostlyZero(1) ? 'utf-16le' : isMostlyZero(0) ? 'utf-16be' : 'utf-8')
  );
}

/** What is needed of a `Blob`. */
export interface Sliceable {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

const SLICE_BYTES = 2 ** 20;

/**
 * The lines of a text that may be too large for memory. Of a line past the limit on a file, only
 * enough is kept to show that it is.
 */
export async function* decodeLines(file: Sliceable): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = '';
  let endedInReturn = false;
  for (let at = 0; at < file.size; at += SLICE_BYTES) {
    const bytes = new Uint8Array(await file.slice(at, at + SLICE_BYTES).arrayBuffer());
    decoder ??= new TextDecoder(encodingOf(bytes));
    const text = decoder.decode(bytes, { stream: at + SLICE_BYTES < file.size });
    // A slice may end between the two characters of a line end.
    const fresh = endedInReturn ? text.replace(/^\n/, '') : text;
    endedInReturn = text.endsWith('\r');
    const [rest = '', ...later] = fresh.split(/\r\n?|\n/);
    if (line.length <= INPUT_LIMITS.file.most) line += rest;
    for (const next of later) {
      yield line;
      line = next;
    }
  }
  if (line !== '') yield line;
}
