import { expect, test } from 'vitest';
import { eventsOf, rawvfOf } from '../../../test/recording-files.ts';
import { SAMPLE, SAMPLE_LOG } from '../../../test/sample-game.ts';
import { timeZoneOf } from '../../core/record.ts';
import { readFile } from '../read-file.ts';

const text = rawvfOf(SAMPLE);
const read = (source) => readFile(Buffer.from(source), 'GAME.RAWVF').recording;
const withHeader = (...lines) => read(rawvfOf(SAMPLE, lines));

test.each(
  Object.entries({
    CRLF: text.replaceAll('\n', '\r\n'),
    'stray CRs': text.replaceAll('\n', '\r\r\n'),
    'only CRs': text.replaceAll('\n', '\r'),
    'a byte-order mark': `\uFEFF${text}`,
    'UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'blank lines and spaces': text.replaceAll('\n', ' \n\n\t'),
    'a title': `My best game: so far\n${text}`,
    'upper case': text.toUpperCase(),
    tabs: text.replaceAll(' ', '\t'),
    'spaces between cells': text.replace('00*00', '0 0 * 0 0'),
    'decimal commas': text.replaceAll('.', ','),
    'two decimals': text.replace(/(\.\d\d)0/g, '$1'),
    'wrong columns and rows': text.replace(/\d \d \(/g, '0 -1 ('),
    'no columns and rows, but buttons': text.replace(/\d \d (\(.*\))/g, '$1 (lr)'),
    'no Mines and no Events': text.replace('Mines: 2\n', '').replace('Events:\n', ''),
    'events of the board': text.replace('0.500', '0.000 start\nnumber3 4 2\nflag 3 1\n0.500'),
  }),
)('reads the same with %s', (_, source) => {
  expect(read(source).record).toMatchObject({ layout: SAMPLE.layout, log: SAMPLE_LOG });
});

test('a name in GBK is read', () => {
  const source = Buffer.from(text.replace(': Player', ': \xcd\xe6\xbc\xd2'), 'latin1');
  expect(read(source).player).toBe('玩家');
});

test('the header sets the options', () => {
  expect(withHeader('QuestionMarks: on').record.log[0].kind).toBe('questions');
  expect(withHeader('Mode: UPK').record.header.origin).toBe('known');
  expect(withHeader('Mode: Lucky').record.header.guesses).toBe('fair');
  expect(withHeader('SquareSize: 32').record.log[1]).toMatchObject({ cell: 1 });
  const twice = { ...SAMPLE, events: eventsOf('0 lc 0,0', '0 lr 0,0', '5 lc 0,0', '5 lr 0,0') };
  expect(read(rawvfOf(twice, ['SuperClick: On'])).record.log[1].kind).toBe('chord');
});

test.each([
  ['17.4.2018.19:45:57:5503', '2018-04-17T19:45:57.503Z', 'UTC'],
  ['2021-10-16T16:06:24', '2021-10-16T16:06:24.000Z', 'UTC'],
  ['2021-10-16 16:06:24+02:00', '2021-10-16T14:06:24.000Z', undefined],
  ['1354964250', '2012-12-08T10:57:30.000Z', undefined],
  ['last Tuesday', '1970-01-01T00:00:00.000Z', undefined],
])('the timestamp %s is %s, shown in the zone %s', (timestamp, iso, zone) => {
  const { header } = withHeader(`Timestamp: ${timestamp}`).record;
  expect([header.date, timeZoneOf(header)]).toEqual([Date.parse(iso), zone]);
});

test('times before the start become 0, and the deciding event keeps its time', () => {
  const events = eventsOf('-90 rc 2,0', '-80 rr 2,0', '905 mr 0,0', '907 lc 4,2', '900 lr 4,2');
  const { record, track } = read(rawvfOf({ ...SAMPLE, events }));
  expect(record.log.map(({ timeMs }) => timeMs)).toEqual([0, 900, 900]);
  expect(track.map(({ timeMs }) => timeMs)).toEqual([0, 0, 900, 900, 900]);
});

test.each([
  [text.replace('Width: 5\n', ''), /Line 5: A line such as "Width: 16"/],
  [text.replace('Width: 5', 'Width: five'), /Line 3: Width must be a whole number/],
  [text.replace('Height: 3', 'Height: 900000'), /Line 4: The height must be .* 1 to 1000/],
  [text.replace('Mines: 2', 'Mines: 3'), /Line 5: The header says 3 mines, but the board has 2/],
  [text.replace('00*00', '00*0'), /Line 7: Row 1 has 4 cells, but the board is 5 wide/],
  [text.replace('00000\n', ''), /Line 9: Row 3 of 3 should be here, not "Events:"/],
  [text.replace('Board:', 'Bored:'), /without a line "Board:"/],
  [text.slice(0, -4), /as RAWVF\. Line 22: An event is written like/],
  [text.replace('0.500', '0.5x0'), /Line 14: An event/],
  [text.replace('Events:', '00000\nEvents:'), /Line 10: Row 4 is one too many/],
  [text + text, /Line 28: A file holds one game/],
  [`Mode: Recursive chord\n${text}`, /mode "Recursive chord"/],
])('refuses bad text %#', (source, message) => {
  expect(() => read(source)).toThrow(message);
});
