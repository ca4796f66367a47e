import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layoutOf } from '../../../test/boards.ts';
import {
  avfOf,
  DATE,
  eventsOf,
  evfOf,
  mvfOf,
  oldMvfOf,
  rmvOf,
} from '../../../test/recording-files.ts';
import { SAMPLE, SAMPLE_FILES, SAMPLE_LOG } from '../../../test/sample-game.ts';
import { LEVELS } from '../../core/board-size.ts';
import { dealLayout } from '../../core/deal.ts';
import { seededRandom } from '../../core/random.ts';
import { readFile } from '../read-file.ts';
import { summarizeFile } from '../summary.ts';

const read = (bytes, format) => readFile(bytes, `game.${format}`).recording;
const logOf = (bytes, format) => read(bytes, format).record.log;
const withEvents = (...lines) => ({ ...SAMPLE, events: eventsOf(...lines) });

describe.each(SAMPLE_FILES)('%s %s', (format, _, bytes, lacks) => {
  test('gives the same game, with or without its extension', () => {
    const { record, player, track } = read(bytes, format);
    expect(record).toMatchObject({ layout: SAMPLE.layout, log: SAMPLE_LOG });
    expect({ player, date: record.header.date }).toEqual({
      player: 'Player',
      date: DATE,
      ...lacks,
    });
    expect(record.header).toMatchObject({
      origin: 'imported',
      deal: 'unknown',
      id: read(avfOf(SAMPLE), 'avf').record.header.id,
    });
    expect(track).toContainEqual({ timeMs: 40, x: 15, y: 3, buttons: 0 });
    expect(track).toContainEqual({ timeMs: 700, x: 40, y: 24, buttons: 3 });
    expect(readFile(bytes).format).toBe(format);
  });
});

test('two games on one layout have different ids', () => {
  const games = [SAMPLE, withEvents('0 lc 0,0', '0 lr 0,0'), withEvents('0 lc 4,0', '0 lr 4,0')];
  const slower = {
    ...SAMPLE,
    events: SAMPLE.events.map((event) => ({ ...event, timeMs: event.timeMs * 2 })),
  };
  const ids = [...games, slower].map((game) => read(avfOf(game), 'avf').record.header.id);
  expect(new Set(ids).size).toBe(4);
});

test.each([
  ['avf', avfOf(SAMPLE, { marks: true })],
  ['rmv', rmvOf(SAMPLE, { marks: true })],
  ['mvf', mvfOf(SAMPLE, { marks: true })],
  ['mvf', oldMvfOf(SAMPLE, { marks: true })],
])('%s can have question marks on', (format, bytes) => {
  expect(logOf(bytes, format)[0]).toEqual({ kind: 'questions', on: true, timeMs: 0 });
});

test.each([
  ['rmv', 'UPK', 'known', rmvOf(SAMPLE, { mode: 1 })],
  ['rmv', 'density', 'imported', rmvOf(SAMPLE, { mode: 3 })],
  ['evf', 'cheat', 'known', evfOf(SAMPLE, { mode: 2 })],
  ['evf', 'no-guess', 'imported', evfOf(SAMPLE, { mode: 5 })],
  ['evf', 'no-rule', 'known', evfOf(SAMPLE, { mode: 65_535 })],
  ['mvf', 'density', 'imported', mvfOf(SAMPLE, { mode: 2 })],
  ['mvf', 'UPK', 'known', mvfOf(SAMPLE, { mode: 3 })],
  ['mvf', 'cheat', 'known', mvfOf(SAMPLE, { mode: 4 })],
])('%s in %s mode is %s', (format, _, origin, bytes) => {
  expect(read(bytes, format).record.header.origin).toBe(origin);
});

describe('AVF', () => {
  test.each([
    [3, LEVELS['Classic Beginner']],
    [4, LEVELS.Intermediate],
    [5, LEVELS.Expert],
  ])('level %i implies the size', (level, size) => {
    const layout = dealLayout(size, 'safe', 0, seededRandom('level'));
    expect(read(avfOf({ ...SAMPLE, layout }, { level }), 'avf').record.layout).toEqual(layout);
  });

  test('has two bytes of seconds, and in FreeSweeper also milliseconds', () => {
    const game = withEvents('0 sc 0,0', '300127 lr 0,0');
    expect(logOf(avfOf(game), 'avf')).toEqual([{ kind: 'chord', cell: 0, timeMs: 300_120 }]);
    expect(logOf(avfOf(game, { version: 0 }), 'avf')[0].timeMs).toBe(300_127);
  });

  test.each([
    ['玩家', [...Buffer.from('玩家')]],
    ['玩家', [0xcd, 0xe6, 0xbc, 0xd2]],
    ['René', [0x52, 0x65, 0x6e, 0xe9]],
  ])('the name %s is read in its own encoding', (name, player) => {
    expect(read(avfOf(SAMPLE, { player }), 'avf').player).toBe(name);
  });
});

test('RMV starts with its flags, and with the press that it does not record', () => {
  const bytes = rmvOf(withEvents('0 lr 0,0'), { flags: [[2, 0]], cellSize: 24 });
  expect(logOf(bytes, 'rmv')).toEqual([
    { kind: 'mark', cell: 2, timeMs: 0 },
    { kind: 'open', cell: 0, timeMs: 0 },
  ]);
});

describe('EVF', () => {
  test('starts the clock at the first reveal', () => {
    const game = withEvents('0 pf 2,0', '100 lc 0,0', '400 lr 0,0', '900 lc 4,2', '1000 lr 4,2');
    expect(logOf(evfOf(game), 'evf').map(({ timeMs }) => timeMs)).toEqual([0, 0, 600]);
  });

  test('has codes that toggle a button, and one that presses both', () => {
    const toggles = withEvents('0 l 0,0', '0 l 0,0', '1 r 2,0', '2 cc 1,0', '3 r 1,0', '4 l 1,0');
    toggles.events.push(...eventsOf('5 m 0,0', '6 m 0,0', '7 cc 4,0', '8 lr 4,0'));
    const moves = logOf(evfOf(toggles), 'evf').map(({ kind, timeMs }) => `${timeMs} ${kind}`);
    expect(moves).toEqual(['0 open', '1 mark', '3 chord', '6 chord', '8 chord']);
  });

  test('counts the time of the events that are not of the mouse', () => {
    const click = [2, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0];
    const notes = [81, 1, 100, 2, 0, 0, 200, 4, 0, 0, ...Array(8).fill(9), 201, 8, 0, 0, 65, 0];
    const bytes = evfOf(withEvents('16 mv 0,0'), { extra: [...click, ...notes] });
    expect(summarizeFile(readFile(bytes, 'a.evf'))).toMatchObject({
      outcome: 'unfinished',
      timeMs: 31,
    });
  });
});

test('MVF unshuffles its samples with any key', () => {
  fc.assert(
    fc.property(fc.nat(65_535), (key) => {
      expect(logOf(mvfOf(SAMPLE, { key }), 'mvf')).toEqual(SAMPLE_LOG);
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['avf', avfOf(SAMPLE).with(5, 9), /as AVF\. Byte 5: The level must be from 3 to 6, not 9/],
  ['avf', avfOf(SAMPLE).with(10, 4), /Byte 10: Row 4, column 3 is not on the 5x3 board/],
  ['avf', avfOf(SAMPLE).subarray(0, 110), /Byte \d+: The data ends before the last of the mouse/],
  ['rmv', rmvOf(SAMPLE).with(5, 3), /as RMV\. Byte 4: The version must be 1 or 2, not 3/],
  ['rmv', rmvOf(SAMPLE).with(24, 255), /ends before the last of the mouse events/],
  ['rmv', rmvOf(SAMPLE, { extra: [99] }), /No event has the code 99/],
  ['evf', evfOf(SAMPLE).with(0, 5), /as EVF\. Byte 0: The version must be from 0 to 4/],
  ['evf', evfOf(SAMPLE).with(6, 3), /header says 3 mines, but the board has 2/],
  ['evf', evfOf(SAMPLE, { mode: 12 }), /mode 12, with recursive chording or flagging/],
  ['evf', evfOf({ ...SAMPLE, layout: { ...layoutOf('.'), width: 0 } }), /Byte 3: The width must/],
  [
    'mvf',
    mvfOf(SAMPLE).subarray(0, -1),
    /as MVF\. Byte \d+: The data ends before the last of the mouse/,
  ],
  ['mvf', mvfOf(SAMPLE, { year: '3' }), /Byte 27: The banner must give a year/],
])('a damaged %s is refused with the place and the cause (%#)', (format, bytes, message) => {
  expect(() => read(bytes, format)).toThrow(message);
});
