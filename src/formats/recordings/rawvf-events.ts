// The events of RAWVF: `seconds kind [column row] (x y) [(held buttons)]`, among other lines.
//
// An Expert game has thousands of lines. Decoding and matching each would take several times
// as long as the rest of the work, so the usual spelling is scanned in place.

import { quote } from '../../core/input-error.ts';
import { message } from '../../messages/message.ts';
import { faultAtLine } from '../faults.ts';
import { addEvent, EVENT_KINDS, type EventKind, type MouseEvent } from '../mouse/events.ts';
import type { Line } from '../text.ts';
import type { Lines } from './rawvf-lines.ts';

const KIND = EVENT_KINDS.join('|');
const PIXEL = String.raw`([-+]?\d{1,7})(?:\.\d+)?`;
const EVENT = new RegExp(
  String.raw`^([-+]?\d{1,12}(?:[.,]\d+)?)\s+(${KIND})\b[-\d\s]*(?:\(\s*${PIXEL}[\s,]+${PIXEL}\s*\)|$)`,
  'i',
);
/** Skipping a damaged event would silently give another game. */
const LOOKS_LIKE_EVENT = new RegExp(String.raw`^[^#/;]{0,24}?\b(${KIND})(\s+[-\d]|\s*\(|$)`, 'i');

export function parseEvents(lines: Lines): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (;;) {
    while (scanEvent(lines, events));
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
    throw faultAtLine(number, message('format.rawvf.event', { found: quote(text) }));
  } else if (/^board\s*:$/i.test(text)) {
    throw faultAtLine(number, message('format.rawvf.second-game'));
  }
}

const SPACE = 0x20;
const OPEN = 0x28;
const CLOSE = 0x29;
const MINUS = 0x2d;
const POINT = 0x2e;

/** Indexed by a kind's two letters, read as one number. */
const KIND_BY_LETTERS = new Array<EventKind | undefined>(1 << 15).fill(undefined);
for (const kind of EVENT_KINDS)
  KIND_BY_LETTERS[(kind.charCodeAt(0) << 8) | kind.charCodeAt(1)] = kind;

/** Takes the next line, if it is an event that is spelled in the usual way. */
function scanEvent(lines: Lines, events: MouseEvent[]): boolean {
  const { bytes } = lines;
  const seconds = scanNumber(bytes, lines.offset, POINT);
  if (seconds < 0) return false;
  let at = lines.offset + widthOf(seconds);
  const fraction = scanNumber(bytes, at, SPACE);
  const decimals = widthOf(fraction) - 1;
  if (decimals !== 2 && decimals !== 3) return false;
  const timeMs = valueOf(seconds) * 1000 + valueOf(fraction) * (decimals === 2 ? 10 : 1);
  at += decimals + 1;

  const kind = KIND_BY_LETTERS[(bytes[at]! << 8) | bytes[at + 1]!];
  if (!kind || bytes[at + 2] !== SPACE) return false;
  at += 3;
  let code = bytes[at]!;
  while (isDigit(code) || code === SPACE || code === MINUS) code = bytes[++at]!;
  if (code !== OPEN) return false;

  const x = scanNumber(bytes, ++at, SPACE);
  if (x < 0) return false;
  at += widthOf(x);
  const y = scanNumber(bytes, at, CLOSE);
  if (y < 0) return false;
  addEvent(events, kind, timeMs, valueOf(x), valueOf(y));
  lines.skipFrom(at + widthOf(y));
  return true;
}

/**
 * Reads one to six digits and the character `end`, or else returns -1. The result holds both the
 * value and the number of characters read, so that nothing is allocated.
 */
function scanNumber(bytes: Uint8Array, start: number, end: number): number {
  let value = 0;
  for (let digits = 0; digits <= 6 && start + digits < bytes.length; digits++) {
    const code = bytes[start + digits]!;
    if (!isDigit(code)) return code === end && digits > 0 ? value * 8 + digits + 1 : -1;
    value = value * 10 + (code & 15);
  }
  return -1;
}

function valueOf(scanned: number): number {
  return scanned >> 3;
}

function widthOf(scanned: number): number {
  return scanned & 7;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}
