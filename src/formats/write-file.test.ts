import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOf, headerOf, layoutOf } from '../../test/boards.ts';
import { randomGames, randomTracks } from '../../test/games.ts';
import { avfOf } from '../../test/recording-files.ts';
import { SAMPLE } from '../../test/sample-game.ts';
import { GameState } from '../core/game-state.ts';
import { isOpen } from '../core/position.ts';
import { inEnglish } from '../messages/english.ts';
import { fingerprintOf } from './fingerprint.ts';
import { readFile } from './read-file.ts';
import { writeFile } from './write-file.ts';

const layout = layoutOf('..*.*.');
const write = (recording, format) => writeFile({ kind: 'recording', recording }, format);
const convert = (recording, format) => readFile(write(recording, format).bytes).recording;
const openCells = (game) => Array.from(game.position.tiles, isOpen);
const QUESTIONS = { kind: 'questions', on: true };
const HINT = { kind: 'aid', aid: 'hint' };

describe.each(['rawvf', 'evf'])('%s', (format) => {
  const lossesOf = (...game) =>
    write(gameOf(layout, ...game), format)
      .losses.map(inEnglish)
      .join(' ');

  test('keeps the layout, outcome and time of any game, whatever its track', () => {
    fc.assert(
      fc.property(randomGames, randomTracks, fc.nat(900), (game, track, laterMs) => {
        // A live game's clock stands at 0 until its first open, and a game needs one to have mines.
        fc.pre(game.started);
        const { record, timeMs } = fromFirstOpen(game);
        const elapsedMs = game.over ? undefined : timeMs + laterMs;
        const copy = convert({ record, track, elapsedMs }, format);
        const played = new GameState(copy.record);
        expect(copy.record.layout).toEqual(record.layout);
        expect(played.outcome).toBe(game.outcome);
        expect(copy.elapsedMs ?? played.timeMs).toBe(elapsedMs ?? timeMs);
        expect(played.ranked).toBe(game.ranked);
        if (game.outcome !== 'won') expect(openCells(played)).toEqual(openCells(game));
      }),
    );
  });

  test('keeps all of an imported game, with its presses', () => {
    const { recording } = readFile(avfOf(SAMPLE));
    const copy = convert(recording, format);
    const { zoneless, ...header } = recording.record.header;
    expect(copy).toMatchObject({ record: { ...recording.record, header }, player: 'Player' });
    expect(copy.record.header.zoneless).toBe(format === 'rawvf' ? zoneless : undefined);
    expect(copy.track).toEqual(expect.arrayContaining(recording.track));
    expect(write(recording, format).losses).toEqual([]);
  });

  test('says what it leaves out', () => {
    expect(lossesOf(['open 0,0', 'pause', 'resume'])).toMatch(/Pauses/);
    expect(lossesOf(['open 0,0', 'open 2,0', 'undo'])).toMatch(/Undone moves/);
    expect(lossesOf(['open 0,0', 'abandon'])).toMatch(/abandoned/);
    expect(lossesOf(['open 0,0', 'mark 2,0', 'mark 4,0'], { winRule: 'flags' })).toMatch(
      /2 more clicks/,
    );
  });

  test.each([
    { deal: 'no-guess' },
    { guesses: 'fair' },
    { guesses: 'strict' },
    { deal: 'no-guess', guesses: 'strict' },
    { origin: 'known', guesses: 'fair' },
  ])('keeps the rules %j', (rules) => {
    const { header } = convert(gameOf(layout, ['open 0,0'], rules), format).record;
    const { deal, guesses, origin } = header;
    expect({ deal, guesses, origin }).toEqual({ deal: 'unknown', origin: 'imported', ...rules });
  });

  test('gives a copy the fingerprint of its original, as its id too', () => {
    fc.assert(
      fc.property(randomGames, randomTracks, fc.nat(900), (game, track, laterMs) => {
        fc.pre(game.started);
        const { record, timeMs } = fromFirstOpen(game);
        const original = { record, track, elapsedMs: game.over ? undefined : timeMs + laterMs };
        const copy = convert(original, format);
        expect(copy.record.header.id).toBe(fingerprintOf(original));
        expect(fingerprintOf(copy)).toBe(fingerprintOf(original));
      }),
    );
  });

  test('cannot be broken by a name', () => {
    const player = 'Eve\nBoard:\0 é';
    expect(convert({ ...readFile(avfOf(SAMPLE)).recording, player }, format).player).toBe(
      'Eve Board:  é',
    );
  });
});

function fromFirstOpen({ record }) {
  const game = new GameState({ ...record, log: [] });
  for (const entry of record.log) game.apply({ ...entry, timeMs: game.started ? entry.timeMs : 0 });
  return game;
}

test('RAWVF is written as other programs expect it', () => {
  const { record } = gameOf(layoutOf('.*.'), ['open 0,0', 'mark 1,0'], { date: 0 });
  expect(String(Buffer.from(write({ record, player: 'Ann' }, 'rawvf').bytes)).split('\n')).toEqual([
    ...['RawVF_Version: Rev6', 'Program: Surefoot', 'Player: Ann', 'Level: Custom', 'Width: 3'],
    ...['Height: 1', 'Mines: 1', 'Marks: Off', 'Time: 1.000', 'Mode: Classic', 'Board:', '0*0'],
    ...['Events:', '0.000 mv 1 1 (8 8)', '0.000 lc 1 1 (8 8)', '0.000 lr 1 1 (8 8)'],
    ...['1.000 mv 2 1 (24 8)', '1.000 rc 2 1 (24 8)', '1.000 rr 2 1 (24 8)', ''],
  ]);
});

test('RAWVF warns that a game with help does not open everywhere', () => {
  const { bytes, losses } = write(gameOf(layout, ['open 0,0', HINT]), 'rawvf');
  expect(String(Buffer.from(bytes))).toContain('Mode: Cheat');
  expect(losses.map(inEnglish)).toContainEqual(expect.stringContaining('flop-player'));
});

test.each([
  [0, {}],
  [5, { deal: 'no-guess' }],
  [9, { guesses: 'strict' }],
  [10, { guesses: 'fair' }],
  [10, { guesses: 'fair', origin: 'known' }],
  [1, { deal: 'no-guess', origin: 'known' }],
])('EVF is marked as transcoded, with mode %i for %j', (mode, rules) => {
  const { bytes, losses } = write(gameOf(layout, ['open 0,0'], rules), 'evf');
  expect(bytes[1] & 0x08).toBe(0x08);
  expect([bytes[8], bytes[9]]).toEqual([0, mode]);
  expect(losses.some(({ id }) => id === 'loss.rules')).toBe(mode === 1);
});

test('question marks survive in RAWVF, and become blanks in EVF', () => {
  const game = gameOf(layout, ['open 0,0', QUESTIONS, ...Array(3).fill('mark 3,0'), 'open 3,0']);
  expect(convert(game, 'rawvf').record.log).toEqual(game.record.log);
  expect(new GameState(convert(game, 'evf').record).opened).toBe(3);
  expect(write(game, 'evf').losses.map(inEnglish)).toContain('Question marks are left out.');
});

test('EVF keeps the time of a game whose first open is late, or refuses it', () => {
  const late = gameOf(layout, ['mark 2,0', 'open 0,0', 'open 4,0']);
  expect(new GameState(convert(late, 'evf').record).timeMs).toBe(2000);
  expect(convert(gameOf(layout, ['mark 2,0', 'open 0,0']), 'evf').elapsedMs).toBe(1000);
  expect(() => write(gameOf(layout, ['mark 2,0', 'open 4,0']), 'evf')).toThrow(/ended at 1000 ms/);
});

test('EVF spans long waits', () => {
  const { record } = gameOf(layout, ['open 0,0']);
  expect(convert({ record, elapsedMs: 500_000 }, 'evf').elapsedMs).toBe(500_000);
});

test('a board over 255 a side goes only to the formats that hold it', () => {
  const game = gameOf(layoutOf(`${'.'.repeat(299)}*`), ['open 280,0']);
  expect(new GameState(convert(game, 'rawvf').record).outcome).toBe('won');
  expect(() => write(game, 'evf')).toThrow('EVF holds boards of up to 255 cells a side');
  expect(() => write(game, 'mbf')).toThrow('this one is 300x1');
});

test('a board format keeps the mines of a game, and says that the rest is lost', () => {
  for (const format of ['mbf', 'pttacg', 'mine']) {
    const { bytes, losses } = write(gameOf(layout, ['open 0,0', 'open 2,0']), format);
    expect(readFile(bytes).layout).toEqual(layout);
    expect(losses.map(inEnglish)).toEqual([
      expect.stringContaining('the moves, the time and the player'),
    ]);
  }
});

test('a layout becomes a game that has not begun, on a known board', () => {
  for (const format of ['surefoot', 'rawvf', 'evf']) {
    const { record } = readFile(writeFile({ kind: 'layout', layout }, format).bytes).recording;
    expect(record).toMatchObject({ header: { origin: 'known' }, layout, log: [] });
  }
});

test('what has no mines is written only in its own format', () => {
  const position = readFile(Buffer.from('2x1x1\n1H\n'));
  expect(readFile(writeFile(position, 'mine').bytes)).toEqual(position);
  expect(() => writeFile(position, 'mbf')).toThrow(/MBF needs the mines, and a position/);
  const record = { header: headerOf(layout), log: [] };
  expect(convert({ record }, 'surefoot').record).toEqual(record);
  expect(() => write({ record }, 'rawvf')).toThrow(/none until its first open/);
});
