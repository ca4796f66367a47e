// Text files, however they were saved.

import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Cell, Grid } from '../core/grid.ts';
import { checkLimit } from './limits.ts';

// Browsers, workers and Node all have it, but the language's own types do not.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const UTF8 = new TextDecoder('utf-8');

/** Reads UTF-8 or UTF-16, with or without a byte-order mark, and otherwise Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes, ['utf-8']);
}

/** Recordings hold names in the code page of the player's computer, and do not say which. */
export function decodeName(bytes: Uint8Array): string {
  return decodeNarrow(bytes, ['utf-8', 'gb18030']).replaceAll('\0', '').trim();
}

/** Bytes that are not UTF-8 become U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return UTF8.decode(bytes);
}

/** Turns UTF-16 into UTF-8, so that in any text file an ASCII character is one byte. */
export function narrowed(bytes: Uint8Array): Uint8Array {
  return utf16Order(bytes) ? utf8ToBytes(decodeText(bytes)) : bytes;
}

function decodeNarrow(bytes: Uint8Array, encodings: readonly string[]): string {
  for (const encoding of encodings) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  return new TextDecoder('windows-1252').decode(bytes);
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, it shows in the zero byte that comes with each ASCII character.
  const sample = bytes.subarray(0, 256);
  const isMostlyZero = (parity: number): boolean =>
    sample.filter((byte, at) => at % 2 === parity && byte === 0).length * 4 > sample.length;
  if (isMostlyZero(1)) return 'utf-16le';
  return isMostlyZero(0) ? 'utf-16be' : undefined;
}

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

/** Marks that take no space, and the end-of-file character of DOS. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\u200B\u2060\uFEFF\x1A]/g;

/** The lines that are not blank, trimmed, whichever system's line ends they have. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let number = 0;
  // Not `split`, which in V8 takes sixty bytes for each character of a long line.
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r{0,3}\n|\r|$)/g)) {
    checkLimit('lines', ++number);
    const cleaned = cleanLine(line);
    if (cleaned !== '') lines.push({ number, text: cleaned });
  }
  return lines;
}

export function cleanLine(line: string): string {
  return line.replace(INVISIBLE, '').trim();
}

/** A board as text, a character for each cell. */
export function rowsOf({ width, height }: Grid, symbolAt: (cell: Cell) => string): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(y * width + x)).join(''),
  );
}

/** Text from outside, with nothing left that could start a line, end a field or steer a terminal. */
export function singleLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ').trim();
}
