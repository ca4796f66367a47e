// RMV, the recordings of Viennasweeper: a table of sizes, and then the sections in that order.

import type { Cell, Grid } from '../../core/grid.ts';
import { message } from '../../messages/message.ts';
import { ByteReader, hasText, signed } from '../bytes.ts';
import { faultAtByte } from '../faults.ts';
import { readBoard, readCell } from '../mine-list.ts';
import { readMode } from '../modes.ts';
import {
  addEvent,
  BASIC_KINDS,
  CELL_SIZE,
  centreOf,
  type Capture,
  type MouseEvent,
} from '../mouse/events.ts';
import { decodeName } from './names.ts';

const SIGNATURE = '*rmv';

const SECTIONS = {
  1: ['result', 'program', 'player', 'board', 'flags', 'properties', 'events'],
  2: ['program', 'player', 'board', 'flags', 'properties', 'extensions', 'events'],
} as const;
type Version = keyof typeof SECTIONS;
type Sections = Record<(typeof SECTIONS)[1][number] & (typeof SECTIONS)[2][number], ByteReader>;

/** Version 1 measures from the corner of the window. */
const BOARD_CORNER = { 1: { x: 12, y: 56 }, 2: { x: 0, y: 0 } };

const TIMESTAMP = 0;
const SMALL_MOVE = 28;
const isEnd = (code: number): boolean => code >= 15 && code <= 17;
const isCellChange = (code: number): boolean => code >= 9 && code <= 27;

export function isRmv(bytes: Uint8Array): boolean {
  return hasText(bytes, 0, SIGNATURE);
}

export function parseRmv(bytes: Uint8Array): Capture {
  const reader = new ByteReader(bytes);
  if (!isRmv(bytes))
    throw faultAtByte(0, message('format.rmv.signature', { signature: SIGNATURE }));
  reader.offset = SIGNATURE.length;
  const version = reader.u16();
  if (version !== 1 && version !== 2) throw reader.unexpected('format.rmv.version', version, 2);
  const { player, board, flags, properties, events } = readSections(reader, version);

  const date = board.uint(4) * 1000;
  const layout = readBoard(board);
  const options = readProperties(properties, version);
  const flagEvents = readFlags(flags, layout).map((cell): MouseEvent => ({
    kind: 'pf',
    timeMs: 0,
    ...centreOf(layout, cell, options.cellSize),
  }));
  return {
    layout,
    ...options,
    events: flagEvents.concat(readEvents(events, version)),
    player: readPlayer(player),
    date,
  };
}

function readSections(reader: ByteReader, version: Version): Sections {
  reader.skip(version === 1 ? 4 : 6); // Up to and including the size of the file.
  const sizes = SECTIONS[version].map((name) => ({
    name,
    size: reader.uint(name === 'events' ? 4 : 2),
  }));
  reader.skip(2); // The size of the checksum.
  const sections = sizes.map(({ name, size }) => [
    name,
    reader.section(size, name === 'events' ? name : 'header'),
  ]);
  return Object.fromEntries(sections) as Sections;
}

/** Only the first field: the later ones can hold a secret tournament token. */
function readPlayer(reader: ByteReader): string {
  if (reader.done || reader.u16() === 0) return '';
  return decodeName(reader.counted());
}

function readFlags(reader: ByteReader, grid: Grid): Cell[] {
  const cells: Cell[] = [];
  const count = reader.done ? 0 : reader.u16();
  while (cells.length < count) cells.push(readCell(reader, grid));
  return cells;
}

function readProperties(
  reader: ByteReader,
  version: Version,
): Pick<Capture, 'questionMarks' | 'mode' | 'cellSize'> {
  const questionMarks = reader.u8() !== 0;
  reader.skip(1); // The no-flag option.
  const mode = readMode(reader, 1);
  if (version === 1) return { questionMarks, mode, cellSize: CELL_SIZE };
  reader.skip(3); // The level and the 3BV.
  const cellSize = reader.u8();
  if (cellSize === 0) throw reader.unexpected('format.cell-size', cellSize);
  return { questionMarks, mode, cellSize };
}

function readEvents(reader: ByteReader, version: Version): MouseEvent[] {
  const events: MouseEvent[] = [];
  const corner = BOARD_CORNER[version];
  for (;;) {
    const code = reader.u8();
    if (isEnd(code)) return events;
    const kind = BASIC_KINDS[code - 1];
    if (kind) {
      const timeMs = reader.uint(3);
      reader.skip(1); // The buttons held.
      const x = reader.i16() - corner.x;
      const y = reader.i16() - corner.y;
      // The press that starts the game is not recorded.
      if (events.length === 0 && kind !== 'lc') addEvent(events, 'lc', timeMs, x, y);
      addEvent(events, kind, timeMs, x, y);
    } else if (isCellChange(code)) {
      reader.skip(2); // The cell.
    } else if (code === SMALL_MOVE && version === 2 && events.length > 0) {
      const last = events.at(-1)!;
      const timeMs = last.timeMs + reader.u8();
      const step = reader.u8();
      addEvent(events, 'mv', timeMs, last.x + signed(step >> 4, 4), last.y + signed(step, 4));
    } else if (code === TIMESTAMP && version === 1) {
      reader.skip(4);
    } else {
      throw reader.unexpected('format.event-code', code);
    }
  }
}
