// EVF, the recordings of Metasweeper, in versions 0 to 4.

import type { BoardSize } from '../../core/board-size.ts';
import { area } from '../../core/grid.ts';
import { layoutFromBitmap, type Layout } from '../../core/layout.ts';
import { BUTTON_BITS } from '../../core/track.ts';
import { message } from '../../messages/message.ts';
import { ByteReader } from '../bytes.ts';
import { dateFromMicroseconds, parseDate } from '../dates.ts';
import { checkAtByte, faultAtByte } from '../faults.ts';
import { readSize } from '../mine-list.ts';
import { PRACTICE, readMode } from '../modes.ts';
import {
  addEvent,
  BASIC_KINDS,
  type Capture,
  type EventKind,
  type MouseEvent,
} from '../mouse/events.ts';
import { buttonsAfter } from '../mouse/samples.ts';
import { decodeName } from './names.ts';

export const EVF = { version: 4, end: 0, pause: 255, transcoded: 0x08 } as const;

const LAST_MOUSE_CODE = 12;

/** As the competition, it marks practice in a game whose mode is taken up by its guess rule. */
export const PRACTICE_MARK = 'Surefoot practice';

export function parseEvf(bytes: Uint8Array): Capture {
  const reader = new ByteReader(bytes);
  const version = reader.u8();
  if (version > EVF.version) throw reader.unexpected('format.evf.version', version);
  const summary = reader.u8();
  // The settings are skipped: Metasweeper has no question marks, whatever they say.
  if (version >= 3) reader.skip(1);
  const size = readSize(reader, () => ({
    height: reader.u8(),
    width: reader.u8(),
  }));
  const cellSize = reader.u8();
  if (cellSize === 0) throw reader.unexpected('format.cell-size', cellSize);
  const rules = readMode(reader, 2);
  reader.skip(2); // The 3BV.
  const { competition, ...about } =
    version === 4 ? readAbout(reader, summary) : readOldAbout(reader, version);
  const mode = competition === PRACTICE_MARK ? { ...rules, ...PRACTICE } : rules;
  const layout = readBitmap(reader, size);
  reader.part = 'events';
  const events = version === 4 ? readEvents(reader) : readOldEvents(reader);
  return { layout, events, cellSize, mode, ...about, timedFromReveal: true };
}

type About = Pick<Capture, 'player' | 'date' | 'zoneless'> & { readonly competition?: string };

function readAbout(reader: ByteReader, summary: number): About {
  reader.skip(6); // The time and the country.
  const dated = dateFromMicroseconds(reader.uint(8));
  reader.skip(8); // The end.
  skipTexts(reader, 1); // The program.
  if (summary & EVF.transcoded) skipTexts(reader, 2); // The converter and the original encoding.
  const player = decodeName(reader.terminated());
  const competition = decodeName(reader.terminated());
  skipTexts(reader, 1); // The unique id.
  reader.skip(reader.u16()); // The device id.
  return { player, competition, ...dated };
}

function readOldAbout(reader: ByteReader, version: number): About {
  reader.skip(3); // The time.
  skipTexts(reader, 1); // The program.
  const player = decodeName(reader.terminated());
  skipTexts(reader, 2); // The competition and the unique id.
  const dated = parseDate(decodeName(reader.terminated()));
  skipTexts(reader, 2); // The end and the country.
  if (version >= 2) skipTexts(reader, 1); // The device id.
  return { player, ...dated };
}

function skipTexts(reader: ByteReader, count: number): void {
  for (let skipped = 0; skipped < count; skipped++) reader.terminated();
}

function readBitmap(reader: ByteReader, size: BoardSize): Layout {
  reader.part = 'mines';
  const at = reader.offset;
  const bitmap = reader.bytes(Math.ceil(area(size) / 8));
  const layout = checkAtByte(at, () => layoutFromBitmap(size, bitmap));
  if (layout.mines === size.mines) return layout;
  throw faultAtByte(
    at,
    message('format.mine-count', { expected: size.mines, found: layout.mines }),
  );
}

function readOldEvents(reader: ByteReader): MouseEvent[] {
  const mouse = new Mouse();
  for (;;) {
    const code = reader.u8();
    // One end comes before a checksum, and the other does not.
    if (code === 0 || code === 255) return mouse.events;
    if (code > LAST_MOUSE_CODE) throw reader.unexpected('format.event-code', code);
    const timeMs = reader.uint(3);
    mouse.add(code, timeMs, reader.u16(), reader.u16());
  }
}

/** In version 4, each event gives its time and place as a step from the one before. */
function readEvents(reader: ByteReader): MouseEvent[] {
  skipTexts(reader, reader.u16()); // The names of the metrics.
  const mouse = new Mouse();
  for (let timeMs = 0, x = 0, y = 0; ;) {
    const code = reader.u8();
    if (code === EVF.end) return mouse.events;
    if (code === EVF.pause) {
      timeMs += reader.u16();
    } else if (code <= LAST_MOUSE_CODE) {
      timeMs += reader.u8();
      x += reader.i16();
      y += reader.i16();
      mouse.add(code, timeMs, x, y);
    } else {
      timeMs += skipNote(reader, code);
    }
  }
}

/** Passes a change of state, of a cell or of a metric, and returns its step in time. */
function skipNote(reader: ByteReader, code: number): number {
  if (code < 81 || code > 201) throw reader.unexpected('format.event-code', code);
  const stepMs = reader.u8();
  if (code >= 100) reader.skip(2); // A cell, or which metric.
  if (code === 200) reader.skip(8); // The metric's value.
  if (code === 201) skipTexts(reader, 1); // The value of a metric.
  return stepMs;
}

/** Codes 9 to 12 mean a press or a release, depending on what is held. */
class Mouse {
  readonly events: MouseEvent[] = [];
  #buttons = 0;

  add(code: number, timeMs: number, x: number, y: number): void {
    const kind = BASIC_KINDS[code - 1];
    if (kind) this.#add(kind, timeMs, x, y);
    else for (const meant of this.#meaningOf(code)) this.#add(meant, timeMs, x, y);
  }

  #add(kind: EventKind, timeMs: number, x: number, y: number): void {
    this.#buttons = buttonsAfter(kind, this.#buttons);
    addEvent(this.events, kind, timeMs, x, y);
  }

  #meaningOf(code: number): EventKind[] {
    const left = this.#buttons & BUTTON_BITS.left;
    const right = this.#buttons & BUTTON_BITS.right;
    switch (code) {
      case 8:
        return ['pf'];
      case 9:
        // Both are down afterwards. With left first, the right press marks nothing.
        return left ? ['rc'] : right ? ['lc'] : ['lc', 'rc'];
      case 10:
        return [left ? 'lr' : 'lc'];
      case 11:
        return [right ? 'rr' : 'rc'];
      default:
        return [this.#buttons & BUTTON_BITS.middle ? 'mr' : 'mc'];
    }
  }
}
