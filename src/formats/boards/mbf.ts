// MBF of Minesweeper X and ABF of Arbiter, which are the same: a board and its list of mines.

import { pointOf } from '../../core/grid.ts';
import { quote } from '../../core/input-error.ts';
import { mineCells, type Layout } from '../../core/layout.ts';
import { message } from '../../messages/message.ts';
import { ByteReader, ByteWriter } from '../bytes.ts';
import { decodeText } from '../decode.ts';
import { faultAtByte, faultAtLine } from '../faults.ts';
import { checkSidesFit, readBoard } from '../mine-list.ts';
import { linesOf, type Line } from '../text.ts';

/** The four bytes of the size, and so the start of the hex. */
const HEX_START = /^(?:(?:0x)?[\da-f]{2}[\s,]*){4}/i;
const HEX_PAIR = /^(?:0x)?([\da-f]{2})$/i;
/** The longest list of mines, as UTF-16 with room to spare between the bytes. */
const LONGEST_HEX = 2_000_000;

/** A row of a position can look like hex too, so text has to be a whole board in spaced pairs. */
export function isMbf(bytes: Uint8Array): boolean {
  if (hasBinaryLength(bytes)) return true;
  const lines = hexLines(bytes);
  const words = lines.flatMap(({ text }) => text.match(/[^\s,]+/g) ?? []);
  return (
    words.every((word) => HEX_PAIR.test(word)) &&
    hasBinaryLength(Uint8Array.from(lines.flatMap(parseHex)))
  );
}

export function parseMbf(bytes: Uint8Array): Layout {
  const lines = hasBinaryLength(bytes) ? [] : hexLines(bytes);
  const reader = new ByteReader(
    lines.length > 0 ? Uint8Array.from(lines.flatMap(parseHex)) : bytes,
  );
  const layout = readBoard(reader);
  if (reader.done) return layout;
  throw faultAtByte(reader.offset, message('format.mbf.more', { mines: layout.mines }));
}

export function makeMbf(layout: Layout): Uint8Array {
  checkSidesFit(layout, 'MBF');
  const writer = new ByteWriter();
  writer.u8(layout.width, layout.height);
  writer.int(2, layout.mines);
  for (const cell of mineCells(layout)) writer.u8(...pointOf(layout, cell));
  return writer.finish();
}

function hasBinaryLength(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * (bytes[2]! * 256 + bytes[3]!);
}

/** If the bytes are text, its lines from the first that is hex, which a title may precede. */
function hexLines(bytes: Uint8Array): Line[] {
  if (bytes.length > LONGEST_HEX) return [];
  const lines = linesOf(decodeText(bytes));
  const start = lines.findIndex(({ text }) => HEX_START.test(text));
  return start < 0 ? [] : lines.slice(start);
}

function parseHex({ number, text }: Line): number[] {
  const words = text.match(/(?:0x)?[^\s,]{1,2}/gi) ?? [];
  return words.map((word) => {
    const digits = HEX_PAIR.exec(word)?.[1];
    if (digits !== undefined) return parseInt(digits, 16);
    throw faultAtLine(number, message('format.mbf.hex', { found: quote(word) }));
  });
}
