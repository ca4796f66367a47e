import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layoutOf, pictureOf } from '../../../test/boards.ts';
import { dealLayout } from '../../core/deal.ts';
import { seededRandom } from '../../core/random.ts';
import { readFile } from '../read-file.ts';
import { summarizeFile } from '../summary.ts';
import { writeFile } from '../write-file.ts';

const layout = layoutOf('..*', '*..');
const read = (source, name) => readFile(Buffer.from(source), name);
const write = (layout, format) => Buffer.from(writeFile({ kind: 'layout', layout }, format).bytes);

describe.each(['mbf', 'pttacg', 'mine'])('%s', (format) => {
  test('keeps any layout, and is recognised by its content', () => {
    const side = fc.integer({ min: 1, max: 32 });
    fc.assert(
      fc.property(side, side, fc.nat(99), (width, height, percent) => {
        const size = { width, height, mines: Math.floor((width * height * percent) / 100) };
        const dealt = dealLayout(size, 'safe', 0, seededRandom('boards'));
        expect(readFile(write(dealt, format))).toEqual({ format, kind: 'layout', layout: dealt });
      }),
      { numRuns: 60 },
    );
  });
});

test.each([
  ['board.abf', [3, 2, 0, 2, 0, 1, 2, 0]],
  ['board.MBF', '03 02 00 02 02 00 00 01'],
  ['board.mbf', Buffer.from('\uFEFFMy board\r\n\r\n03 02 00 02\r\n02 00 00 01 \r\n', 'utf16le')],
  ['board.mbf', '0302000202000001\n'],
  ['board.txt', '03 02 00 02\n02 00 00 01\n'],
  ['board.txt', '[my board](https://example.org/?b=32&m=60).'],
  ['board.mine', '3x2x2\nHH?\n?HH'],
  ['board.mine', '3x2x2\nHHF\nMHH'],
  ['board.mine', '3x2x2\nHHF\n?HH\n2026'],
  ['board.pttacg', 'See https://example.org/#/editor?m=60&amp;b=32 for more'],
  ['board.mine', 'A title\n3 X 2 X 2\nh h m\nm h h\nA comment'],
])('%s %# is read', (name, source) => {
  expect(read(source, name).layout).toEqual(layout);
});

test('MBF is the size and then the mines', () => {
  expect([...write(layout, 'mbf')]).toEqual([3, 2, 0, 2, 2, 0, 0, 1]);
});

test('PTTACG has a code for each level, and pads other sizes', () => {
  const link = '?b=1&m=00000000010000g80';
  expect(summarizeFile(read(link)).mineCells).toEqual([
    [4, 5],
    [7, 7],
    [4, 8],
  ]);
  expect(String(write(read(link).layout, 'pttacg'))).toBe(`${link}\n`);
  expect(String(write(read(`?b=3008&m=${'0'.repeat(48)}`).layout, 'pttacg'))).toBe(
    `?b=3008&m=${'0'.repeat(48)}\n`,
  );
  expect(read(`?b=812&m=${'0'.repeat(20)}`).layout).toMatchObject({
    width: 8,
    height: 12,
    mines: 0,
  });
});

test('.mine holds a position, or a layout with one', () => {
  expect(read('3x2x2\n1hH\nFHH').kind).toBe('position');
  const content = read('3x2x2\n12M\nmFh');
  expect(content.layout).toEqual(layout);
  expect(pictureOf(content.position)).toEqual(['12F', '#F#']);
  expect(String(Buffer.from(writeFile(content, 'mine').bytes))).toBe('3x2x2\n12M\nmhh\n');
});

test.each([
  ['a.mbf', [3, 2, 0, 2, 0, 1, 0, 1], /as MBF\. Byte 6: A mine is listed twice/],
  ['a.mbf', [3, 2, 0, 1, 0, 1, 0], /Byte 6: The file should end after 1 mine/],
  ['a.mbf', [1, 1, 0, 1, 0, 0], /Byte 0: The number of mines/],
  ['a.mbf', '03 02 00 01\n0g 00', /Line 2: A byte is two hexadecimal digits, not "0g"/],
  ['a.pttacg', '?b=1&m=0000', /as PTTACG\. Line 1: For a 9x9 board, "m" must have 17 digits/],
  ['a.pttacg', '?b=32&m=6z', /only 0 to 9 and a to v, not "z"/],
  ['a.pttacg', '?b=32&m=61', /mine outside the board/],
  ['a.pttacg', '?b=90009000', /width must be/],
  ['a.mine', '3x2x2\nhhm\nhhh', /as \.mine\. Line 3: The size says 2 mines, .* marks 1/],
  ['a.mine', '3x2x2\n11m\nmhh', /Line 2: Column 2 shows 1, .* make it 2/],
  ['a.txt', 'https://example.org/?b=0303&mf=gEA', /The link has no "m"/],
  ['a.pttacg', '?b=32&m=', /"m" must have 2 digits, not 0/],
  ['a.txt', '11100000', /in no format/],
  ['a.txt', '03 02 00 02 02 00', /in no format/],
  ['a.mine', '3x2x2\nHHH\n121\nHHH', /Line 4: Row 3 is one too many: the board is 2 high/],
  ['a.mine', '3x2x2\nHHH\n121\n\nH H', /Line 5: Row 3 is one too many/],
  ['a.gif', 'GIF89a', /in no format that Surefoot reads/],
  ['a.avf', '', /empty/],
])('refuses %s (%#)', (name, source, message) => {
  expect(() => read(source, name)).toThrow(message);
});

test.each([
  ['flags too few to be the mines', '4x2x2\n1Mhh\nhhhh\nMade by Explorer', ['1F##', '####']],
  ['flags that the numbers contradict', '4x1x1\n1hhM', ['1##F']],
  ['numbers beside the mines shown after a loss', '3x1x1\n1?H', ['1##']],
  ['too few marks', '3x1x2\nH?H', ['###']],
])('.mine with %s is a position', (_, text, picture) => {
  const { kind, position } = read(text);
  expect([kind, pictureOf(position)]).toEqual(['position', picture]);
});

test('a layout can be written as JSMinesweeper plays it, and nothing else can', () => {
  const options = { dialect: 'jsminesweeper' };
  const { bytes, losses } = writeFile(read('3x2x2\n12M\nmhh'), 'mine', options);
  expect(String(Buffer.from(bytes))).toBe('3x2x2\nHH?\n?HH\n');
  expect(losses).toEqual([{ id: 'loss.position' }]);
  expect(writeFile(read(bytes), 'mbf').losses).toEqual([]);
  expect(() => writeFile(read(bytes), 'mbf', options)).toThrow('only for .mine');
  expect(() => writeFile(read('2x1x1\n1H'), 'mine', options)).toThrow('needs the mines');
});
