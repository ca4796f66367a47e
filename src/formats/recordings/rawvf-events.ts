// The events of RAWVF: `seconds kind [column row] (x y) [(held buttons)]`, among other lines.
//
// An Expert game has thousands of lines. Splitting them and matching each would take several times
// as long as the rest of the work, so the usual spelling is scanned in place.

import { quote } from '../../core/input-error.ts';
import { faultAt } from '../faults.ts';
import { addEvent, EVENT_KINDS, type EventKind, type MouseEvent } from '../mouse/events.ts';
import type { Line, LineCursor } from '../text.ts';

const KIND = EVENT_KINDS.join('|');
const PIXEL = String.raw`([-+]?\d{1,7})(?:\.\d+)?`;
const EVENT = new RegExp(
  String.raw`^([-+]?\d{1,12}(?:[.,]\d+)?)\s+(${KIND})\b[-\d\s]*(?:\(\s*${PIXEL}[\s,]+${PIXEL}\s*\)|$)`,
  'i',
);
/** Skipping a damaged event would silently give another game. */
const LOOKS_LIKE_EVENT = new RegExp(String.raw`^[^#/;]{0,24}?\b(${KIND})(\s+[-\d]|\s*\(|$)`, 'i');

export function parseEvents(lines: LineCursor): MouseEvent[] {
  const events: MouseEvent[] = [];
  const scanner = new Scanner(lines.text);
  for (;;) {
    while (scanner.scanEvent(lines.offset, events)) lines.skipFrom(scanner.offset);
    const line = lines.next();
    if (!line) return events;
    parseLine(line, events);
  }
}

/** Reads an event in any spelling, and skips the lines that tell what the board did. */
function parseLine({ number, text }: Line, events: MouseEvent[]): void {
  const [, seconds = '', name = '', x, y] = EVENT.exec(text) ?? [];
  const kind = EVENT_KINDS.find((known) => known === name.toLowerCase());
  if (kind && (x !== undefined || kind === 'mt')) {
    const timeMs = Math.round(Number(seconds.replace(',', '.')) * 1000);
    // `| 0` also turns -0 into 0.
    addEvent(events, kind, timeMs, Number(x) | 0, Number(y) | 0);
  } else if (LOOKS_LIKE_EVENT.test(text)) {
    throw faultAt(
      `line ${number}`,
      `expected an event such as "1.250 lc 3 1 (40 8)", but found ${quote(text)}.`,
    );
  } else if (/^board\s*:$/i.test(text)) {
    throw faultAt(
      `line ${number}`,
      'expected one game in the file, but a second board starts here.',
    );
  }
}

const code = (character: string): number => character.charCodeAt(0);
const [SPACE, MINUS, POINT, ZERO, OPEN, CLOSE] = [
  code(' '),
  code('-'),
  code('.'),
  code('0'),
  code('('),
  code(')'),
];
const KIND_BY_CODES = new Map<number, EventKind>(
  EVENT_KINDS.map((kind) => [(kind.charCodeAt(0) << 16) | kind.charCodeAt(1), kind]),
);

class Scanner {
  offset = 0;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  /** Adds the event that starts at `start`, if one does and is spelled in the usual way. */
  scanEvent(start: number, events: MouseEvent[]): boolean {
    this.offset = start;
    const timeMs = this.#time();
    if (timeMs < 0 || !this.#take(SPACE)) return false;
    const kind = KIND_BY_CODES.get((this.#next() << 16) | this.#next());
    if (!kind || !this.#take(SPACE)) return false;
    while (this.#digits() >= 0) this.#take(SPACE);
    if (!this.#take(OPEN)) return false;
    const x = this.#pixel();
    if (x === undefined || !this.#take(SPACE)) return false;
    const y = this.#pixel();
    if (y === undefined || !this.#take(CLOSE)) return false;
    addEvent(events, kind, timeMs, x, y);
    return true;
  }

  /** Milliseconds, from seconds with two or three decimals, or else -1. */
  #time(): number {
    const seconds = this.#digits();
    if (seconds < 0 || !this.#take(POINT)) return -1;
    const start = this.offset;
    const fraction = this.#digits();
    const decimals = this.offset - start;
    if (decimals === 3) return seconds * 1000 + fraction;
    return decimals === 2 ? seconds * 1000 + fraction * 10 : -1;
  }

  #pixel(): number | undefined {
    const sign = this.#take(MINUS) ? -1 : 1;
    const value = this.#digits();
    return value < 0 ? undefined : (sign * value) | 0;
  }

  /** The value of up to six digits, or -1 if there is none. */
  #digits(): number {
    const start = this.offset;
    let at = start;
    let value = 0;
    for (; at < start + 6 && at < this.#text.length; at++) {
      const digit = this.#text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    this.offset = at;
    return at > start ? value : -1;
  }

  #next(): number {
    return this.#text.charCodeAt(this.offset++);
  }

  #take(character: number): boolean {
    if (this.#text.charCodeAt(this.offset) !== character) return false;
    this.offset++;
    return true;
  }
}
