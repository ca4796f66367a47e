// AVF, the recordings of Minesweeper Arbiter and FreeSweeper. Random filler lies between the parts.

import { LEVELS, type BoardSize } from '../../core/board-size.ts';
import { ByteReader, hasText, signed } from '../bytes.ts';
import { parseDate } from '../dates.ts';
import { readMines, readSize } from '../mine-list.ts';
import { STANDARD } from '../modes.ts';
import { addEvent, type Capture, type EventKind, type MouseEvent } from '../mouse/events.ts';
import { decodeName } from './names.ts';

const FREESWEEPER = 0;
const CUSTOM = 6;
const SIZES = new Map<number, BoardSize>([
  [3, LEVELS['Classic Beginner']],
  [4, LEVELS.Intermediate],
  [5, LEVELS.Expert],
]);
const QUESTION_MARKS_ON = 17;
const CHECKSUM_BYTES = 16;
const LONGEST_TEXT = 2048;

const KINDS: Partial<Record<number, EventKind>> = {
  1: 'mv',
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};

export function parseAvf(bytes: Uint8Array): Capture {
  const reader = new ByteReader(bytes);
  const version = reader.bytes(5)[0];
  const layout = readMines(reader, readLevel(reader), { from: 1, rowFirst: true });

  reader.part = 'header';
  reader.find((at) => isSummaryAt(bytes, at));
  const summaryAt = reader.offset;
  reader.find((at) => hasText(bytes, at, ']'));
  const summary = bytes.subarray(summaryAt, Math.min(reader.offset, summaryAt + LONGEST_TEXT));
  const start = /\|(\d+\.[\d.:]+)/.exec(decodeName(summary))?.[1];

  reader.offset++;
  reader.part = 'events';
  reader.find((at) => bytes[at + 1]! <= 1 && bytes[at + 2] === 1);
  let events = readEvents(reader, bytes);

  reader.part = 'trailer';
  reader.find((at) => hasText(bytes, at, 'cs='));
  reader.offset += 'cs='.length;
  if (version === FREESWEEPER) events = addMilliseconds(reader, events);
  const linesAt = reader.offset + CHECKSUM_BYTES;

  return {
    layout,
    events,
    questionMarks: bytes[summaryAt - 2] === QUESTION_MARKS_ON,
    mode: STANDARD,
    player: findPlayer(bytes.subarray(linesAt, linesAt + LONGEST_TEXT)),
    ...parseDate(start ?? ''),
  };
}

function readLevel(reader: ByteReader): BoardSize {
  const level = reader.u8();
  const size = SIZES.get(level);
  if (size) return size;
  if (level !== CUSTOM) throw reader.unexpected('format.avf.level', level);
  return readSize(reader, () => ({
    width: reader.u8() + 1,
    height: reader.u8() + 1,
  }));
}

function isSummaryAt(bytes: Uint8Array, at: number): boolean {
  return (
    hasText(bytes, at, '[') &&
    ['0|', '1|', '2|', '3|'].some((level) => hasText(bytes, at + 1, level))
  );
}

/** The bytes of an event's numbers are interleaved, and its seconds count from 1. */
function readEvents(reader: ByteReader, bytes: Uint8Array): MouseEvent[] {
  const events: MouseEvent[] = [];
  for (;;) {
    const at = reader.skip(8);
    const seconds = (bytes[at + 6]! << 8) | bytes[at + 2]!;
    if (seconds === 0) return events;
    const kind = KINDS[bytes[at]!];
    if (!kind) throw reader.unexpected('format.event-code', bytes[at]!, 8);
    const x = signed((bytes[at + 1]! << 8) | bytes[at + 3]!, 16);
    const y = signed((bytes[at + 5]! << 8) | bytes[at + 7]!, 16);
    addEvent(events, kind, (seconds - 1) * 1000 + bytes[at + 4]! * 10, x, y);
  }
}

function addMilliseconds(reader: ByteReader, events: readonly MouseEvent[]): MouseEvent[] {
  const extras = reader.bytes(events.length);
  return events.map((event, index) => ({ ...event, timeMs: event.timeMs + (extras[index]! & 15) }));
}

/** The name is the line before the program's banner. */
function findPlayer(text: Uint8Array): string {
  const CARRIAGE_RETURN = 13;
  // Lines are decoded one by one, since the banner's © would spoil the guess at the encoding.
  let previous = text.subarray(0, 0);
  for (let start = 0; start < text.length;) {
    const end = text.indexOf(CARRIAGE_RETURN, start);
    const line = text.subarray(start, end < 0 ? undefined : end);
    if (hasText(line, 0, 'Minesweeper Arbiter') || hasText(line, 0, 'FreeSweeper')) {
      return decodeName(previous);
    }
    previous = line;
    start += line.length + 1;
  }
  return '';
}
