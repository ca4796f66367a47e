// Lines and rows of text, however it was typed.

import type { Cell, Grid } from '../core/grid.ts';
import { checkLimit } from './limits.ts';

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
