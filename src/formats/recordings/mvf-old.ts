// MVF of Minesweeper Clone 0.96 and earlier, which has no header and no count of its samples.

import { BUTTON_BITS, type PointerSample } from '../../core/track.ts';
import { message } from '../../messages/message.ts';
import { ByteReader, hasText } from '../bytes.ts';
import { faultAtByte } from '../faults.ts';
import { checkLimit } from '../limits.ts';
import { readBoard } from '../mine-list.ts';
import { STANDARD } from '../modes.ts';
import type { Capture } from '../mouse/events.ts';
import { eventsFromSamples } from '../mouse/samples.ts';
import { decodeName } from './names.ts';

const SAMPLE_BYTES = 8;
const NAME_BYTES = 100;

export function parseOldMvf(bytes: Uint8Array): Capture {
  const reader = new ByteReader(bytes);
  const layout = readBoard(reader);
  const questionMarks = reader.u8() !== 0;

  reader.part = 'events';
  const trailerBytes = trailerLength(bytes);
  const samplesBytes = bytes.length - trailerBytes - reader.offset;
  if (samplesBytes < SAMPLE_BYTES) throw reader.endsEarly();
  const samples = reader.section(samplesBytes, 'events');
  reader.part = 'trailer';
  const gameMs = readTime(reader);
  const player = trailerBytes > NAME_BYTES ? decodeName(reader.bytes(NAME_BYTES)) : '';
  const events = eventsFromSamples(readSamples(samples, samplesBytes, gameMs));
  return { layout, events, questionMarks, mode: STANDARD, player, date: 0 };
}

/** The trailer starts with the time of the game. Only its checksum tells how long it is. */
function trailerLength(bytes: Uint8Array): number {
  const isDigit = (byte = 0): boolean => byte >= 0x30 && byte <= 0x39;
  if (!isDigit(bytes.at(-1)) && !isDigit(bytes.at(-22))) return 125;
  return hasText(bytes, bytes.length - 13, '   ') ? 113 : 13;
}

function readTime(reader: ByteReader): number {
  const [seconds, hundredths] = [reader.u16(), reader.u8()];
  return seconds * 1000 + hundredths * 10;
}

/** Junk may follow the samples. It shows in a time that steps back or is past the game's end. */
function readSamples(reader: ByteReader, length: number, gameMs: number): PointerSample[] {
  checkLimit('events', length / SAMPLE_BYTES);
  const samples: PointerSample[] = [];
  let last: PointerSample | undefined;
  for (let left = length; left >= SAMPLE_BYTES; left -= SAMPLE_BYTES) {
    const timeMs = readTime(reader);
    if (timeMs < (last?.timeMs ?? 0) || timeMs > gameMs) break;
    const buttons = buttonsOf(reader.u8());
    last = { timeMs, x: reader.i16(), y: reader.i16(), buttons };
    samples.push(last);
  }
  if (!last) throw faultAtByte(reader.offset - 3, message('format.mvf.late-sample'));
  // The release that ends the game is not recorded.
  return [...samples, { ...last, buttons: 0 }];
}

function buttonsOf(bits: number): number {
  const { left, right, middle } = BUTTON_BITS;
  return (bits & 1 ? left : 0) | (bits & 2 ? middle : 0) | (bits & 4 ? right : 0);
}
