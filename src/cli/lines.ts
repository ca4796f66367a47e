import type { Readable } from 'node:stream';

/** Stands for a line past the limit. It comes as soon as the limit is passed, and only once. */
export const TOO_LONG = Symbol('too long');
export type Line = string | typeof TOO_LONG;

/**
 * The lines of a stream, in the groups in which they arrive. Unlike `readline`, it keeps no more
 * than `longest` characters of a line that never ends.
 */
export async function* linesFrom(stream: Readable, longest: number): AsyncGenerator<Line[], void> {
  let begun = '';
  let isSkipping = false;
  for await (const text of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = text.split('\n');
    if (isSkipping) {
      if (lines.length === 1) continue;
      lines.shift();
    }
    lines[0] = begun + lines[0]!;
    isSkipping = lines.at(-1)!.length > longest;
    begun = isSkipping ? '' : lines.pop()!;
    if (lines.length > 0) yield lines.map((line) => (line.length > longest ? TOO_LONG : line));
  }
  if (begun !== '') yield [begun];
}
