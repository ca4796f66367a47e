// MVF, the recordings of Minesweeper Clone. They hold samples of the mouse's state, not events.

import { BUTTON_BITS, type PointerSample } from '../../core/track.ts';
import { message } from '../../messages/message.ts';
import { ByteReader, hasText } from '../bytes.ts';
import { dateFromParts } from '../dates.ts';
import { faultAtByte } from '../faults.ts';
import { checkLimit } from '../limits.ts';
import { readBoard } from '../mine-list.ts';
import { PRACTICE, STANDARD } from '../modes.ts';
import type { Capture } from '../mouse/events.ts';
import { eventsFromSamples } from '../mouse/samples.ts';
import { parseOldMvf } from './mvf-old.ts';
import { decodeName } from './names.ts';

/** What differs between the releases since 0.97. */
interface Release {
  /** The time and the statistics, which playing the game gives anew. */
  readonly resultBytes: number;
  readonly sampleBytes: number;
  readonly decode: (bits: number) => PointerSample;
}

const CLONE_097: Release = {
  resultBytes: 13,
  sampleBytes: 5,
  decode: (bits) => ({
    timeMs: field(bits, 28, 10) * 1000 + field(bits, 21, 7) * 10,
    x: field(bits, 12, 9),
    y: field(bits, 3, 9),
    buttons: buttonsOf(bits),
  }),
};

const CLONE_2006: Release = {
  resultBytes: 3,
  sampleBytes: 6,
  decode: (bits) => ({
    timeMs: field(bits, 25, 22),
    x: field(bits, 14, 11) - 32,
    y: field(bits, 3, 11) - 32,
    buttons: buttonsOf(bits),
  }),
};

/** The offset of the last digit of the copyright years, which tells the releases apart. */
const YEAR_DIGIT = 27;
const UNFAIR_MODES = [3, 4];

export function hasMvfBanner(bytes: Uint8Array): boolean {
  return hasText(bytes, 0, '\x11M');
}

export function parseMvf(bytes: Uint8Array): Capture {
  const reader = new ByteReader(bytes);
  if (hasText(bytes, 0, '\0\0')) return readRelease(reader, CLONE_097, 7);
  if (!hasMvfBanner(bytes)) return parseOldMvf(bytes);
  reader.skip(YEAR_DIGIT);
  const digit = String.fromCharCode(reader.u8());
  if (digit === '5' || digit === '8') return readRelease(reader, CLONE_097, 74);
  if (digit === '6' || digit === '7') return readRelease(reader, CLONE_2006, 71);
  throw faultAtByte(YEAR_DIGIT, message('format.mvf.year'));
}

function readRelease(reader: ByteReader, release: Release, start: number): Capture {
  reader.skip(start - reader.offset);
  const [month = 0, day = 0] = reader.bytes(2);
  const dated = dateFromParts([reader.u16(), month, day, ...reader.bytes(3)]);
  reader.skip(1); // The level.
  const mode = UNFAIR_MODES.includes(reader.u8()) ? PRACTICE : STANDARD;
  reader.skip(release.resultBytes);
  const questionMarks = reader.u8() !== 0;
  const layout = readBoard(reader, { from: 1 });
  reader.part = 'header';
  const player = decodeName(reader.counted());
  const events = eventsFromSamples(readSamples(reader, release));
  return { layout, events, questionMarks, mode, player, ...dated };
}

function readSamples(reader: ByteReader, { sampleBytes, decode }: Release): PointerSample[] {
  reader.part = 'events';
  const values = byteValues(shuffledOrder(reader.u16(), sampleBytes));
  const count = reader.uint(3);
  const bytes = reader.bytes(count * sampleBytes);
  checkLimit('events', count);
  const samples: PointerSample[] = [];
  for (let at = 0; at < bytes.length; at += sampleBytes) {
    let bits = 0;
    for (let byte = 0; byte < sampleBytes; byte++) bits += values[byte * 256 + bytes[at + byte]!]!;
    samples.push(decode(bits));
  }
  return samples;
}

/** For each bit of a sample, lowest first, the place where the file's key has put it. */
export function shuffledOrder(key: number, sampleBytes: number): number[] {
  const { sin, cos, sqrt } = Math;
  const a = sqrt(key);
  const b = sqrt(key + 1000);
  const c = sqrt(a + 1000);
  const d = sqrt(b + 1000);
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .slice(0, sampleBytes)
    .map((value) =>
      String(Math.round(Math.abs(value) * 1e8))
        .padStart(8, '0')
        .slice(0, 8),
    )
    .join('');
  return Array.from(digits, (_, place) => place).sort(
    (p, q) => Number(digits[p]) - Number(digits[q]),
  );
}

/** What each value of each byte adds to the unshuffled sample. A double holds all 48 bits. */
function byteValues(order: readonly number[]): Float64Array {
  const values = new Float64Array(order.length * 32);
  order.forEach((place, bit) => {
    const worth = 2 ** bit;
    for (let value = 0; value < 256; value++) {
      if (value & (1 << (place & 7))) values[(place >> 3) * 256 + value]! += worth;
    }
  });
  return values;
}

function field(bits: number, lowest: number, length: number): number {
  return (bits / (1 << lowest)) & ((1 << length) - 1);
}

function buttonsOf(bits: number): number {
  const { left, right, middle } = BUTTON_BITS;
  return (bits & 1 ? right : 0) | (bits & 2 ? middle : 0) | (bits & 4 ? left : 0);
}
