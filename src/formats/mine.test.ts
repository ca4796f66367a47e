import fc from 'fast-check';
import { expect, it } from 'vitest';
import { positionOf } from '../../test/positions.ts';
import { smallPositions } from '../../test/small-positions.ts';
import { InputError } from '../core/input-error.ts';
import { Tile } from '../core/position.ts';
import { decodeText } from './decode.ts';
import { formatMine, parseMine } from './mine.ts';

const TEXT = '3x2x2\n1FH\n1HH\n';
const isMark = (tile) => tile === Tile.flag || tile === Tile.question;
const plain = (position) => ({ ...position, tiles: [...position.tiles] });

it.each([
  ['as written', TEXT],
  ['with CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['with CR', TEXT.replaceAll('\n', '\r')],
  ['with blank lines and stray spaces', '\n 3x2x2 \n\n1FH\t\n\n1HH'],
  ['under a title', `Tuesday’s 2x2 puzzle\n${TEXT}`],
  ['above notes', `${TEXT}Game created by JSMinesweeper\n`],
  ['spaced out', '3 X 2 × 2\n1 F H\n1\tH\u00A0H\n'],
  ['in lower case', TEXT.toLowerCase()],
  ['with what lies under its cells', '3x2x2\n1F?\n1hm\n'],
])('reads a position %s, in any encoding', (_, text) => {
  const utf16 = (mark) => Buffer.from(mark + text, 'utf16le');
  const files = ['', '\uFEFF'].flatMap((mark) => [
    Buffer.from(mark + text),
    utf16(mark),
    utf16(mark).swap16(),
  ]);
  for (const bytes of [...files, Buffer.from(text.replace('’', "'"), 'latin1')]) {
    expect(plain(parseMine(decodeText(bytes)))).toEqual(positionOf(2, '1*#', '1##'));
  }
});

it.each([
  ['', 'line 1', 'but the text is empty'],
  ['\n3x2\n1FH', 'line 2', 'such as 30x16x99, not "3x2"'],
  ['Title\n3x2x6', 'line 2', 'must be a whole number from 0 to 5, not 6'],
  ['3x2x2\n1FH\n', 'line 2', 'ends after 1 row, but a 3x2x2 board has 2'],
  ['3x2x2\n1FH\n\n1H', 'line 4', 'Row 2 has 2 cells, but the board is 3 wide'],
  ['3x2x2\n1FH\n19H', 'line 3', 'Row 2, column 2 is "9"'],
  ['3x2x2\n1F\x1b\n1HH', 'line 2', 'Row 1, column 3 is "\uFFFD"'],
])('refuses %j', (text, place, cause) => {
  expect(() => parseMine(text)).toThrow(
    expect.objectContaining({ code: 'file', place, message: expect.stringContaining(cause) }),
  );
});

it('raises no other error, however the text is damaged', () => {
  const check = (at, length, junk) => {
    try {
      parseMine(decodeText(Buffer.from([...Buffer.from(TEXT)].toSpliced(at, length, ...junk))));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(fc.nat(TEXT.length), fc.nat(3), fc.uint8Array({ maxLength: 4 }), check));
});

it('reads back what it writes', () => {
  const possibleSizes = smallPositions.filter(({ mines, tiles }) => mines < tiles.length);
  const check = (position) => {
    const tiles = position.tiles.map((tile) => (isMark(tile) ? Tile.hidden : tile));
    expect(plain(parseMine(formatMine(position)))).toEqual({ ...position, tiles });
  };
  fc.assert(fc.property(possibleSizes, check));
});

it("writes a player's flag as a mine only if it is proved", () => {
  const position = positionOf(3, '1F?F*');
  expect(formatMine(position)).toBe('5x1x3\n1HHHF\n');
  expect(formatMine(position, (cell) => cell === 1)).toBe('5x1x3\n1FHHF\n');
});
