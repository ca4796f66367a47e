// Text files, however they were saved.

// Browsers, workers and Node all have it, but the language's own types do not.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Reads UTF-8 or UTF-16, with or without a byte-order mark, and otherwise Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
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
  return text
    .replace(INVISIBLE, '')
    .split(/\r*\n|\r/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '');
}
