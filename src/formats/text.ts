// Text files, however they were saved.

import type { Cell, Grid } from '../core/grid.ts';

// Browsers, workers and Node all have it, but the language's own types do not.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Recordings hold names in the code page of the player's computer, and do not say which. */
export const NAME_ENCODINGS = ['utf-8', 'gb18030'];

/**
 * Reads UTF-16, with or without a byte-order mark, or else the first of `encodings` that fits, or
 * else Windows-1252.
 */
export function decodeText(bytes: Uint8Array, encodings = ['utf-8']): string {
  const wide = utf16Order(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes, encodings);
}

/** A player's name, or another short text, from a binary file. */
export function decodeName(bytes: Uint8Array): string {
  return decodeNarrow(bytes, NAME_ENCODINGS).replaceAll('\0', '').trim();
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

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** Steps through the lines that are not blank, trimmed, whichever system's line ends they have. */
export class LineCursor {
  readonly text: string;
  /** Where the next line starts. */
  offset = 0;
  /** Of the line last passed. */
  number = 1;
  #nextNumber = 1;

  constructor(text: string) {
    this.text = text;
  }

  next(): Line | undefined {
    while (this.offset < this.text.length) {
      const start = this.offset;
      this.skipFrom(start);
      const text = this.text.slice(start, this.offset).replace(INVISIBLE, '').trim();
      if (text !== '') return { number: this.number, text };
    }
    return undefined;
  }

  /** Passes the rest of the next line, which the caller has read in place up to `offset`. */
  skipFrom(offset: number): void {
    const { text } = this;
    let end = offset;
    while (end < text.length && !isLineEnd(text.charCodeAt(end))) end++;
    let at = end;
    while (at < text.length && text.charCodeAt(at) === CARRIAGE_RETURN) at++;
    // Carriage returns before a line feed belong to it. Without one, each ends a line.
    const hasFeed = at < text.length && text.charCodeAt(at) === LINE_FEED;
    this.offset = hasFeed ? at + 1 : at;
    this.number = this.#nextNumber;
    this.#nextNumber += hasFeed ? 1 : at - end;
  }
}

function isLineEnd(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

export function linesOf(text: string): Line[] {
  const cursor = new LineCursor(text);
  const lines: Line[] = [];
  for (let line = cursor.next(); line; line = cursor.next()) lines.push(line);
  return lines;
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
