import { expect, test } from 'vitest';
import { gameOf, headerOf, layoutOf } from '../../test/boards.ts';
import { rawvfOf } from '../../test/recording-files.ts';
import { SAMPLE } from '../../test/sample-game.ts';
import { layoutFromCells } from '../core/layout.ts';
import { makeGameFile } from './game-file.ts';
import { INPUT_LIMITS, limitPassedBy } from './limits.ts';
import { parseLink } from './link.ts';
import { readFile } from './read-file.ts';
import { writeFile } from './write-file.ts';

const { record } = gameOf(layoutOf('..*.', '....'), ['open 0,0', 'mark 2,0']);
const game = JSON.parse(makeGameFile({ record }));
const edited = (changes) => JSON.stringify({ ...game, ...changes });
const read = (text) => readFile(Buffer.from(text));

test.each([
  ['file', () => ' '.repeat(2 ** 25 + 1), /limit of 32 MB/],
  ['nesting', () => `{"a":${'['.repeat(32)}${']'.repeat(32)}}`, /32 levels of nesting/],
  ['moves', () => edited({ log: Array(1_000_001).fill(0) }), /1,000,000 moves/],
  ['moves', () => `{"log":[${'[],'.repeat(3_000_000)}`, /1,000,000 moves/],
  ['lines', () => `2x2x1${'\n'.repeat(200_000)}`, /200,000 lines/],
  ['track', () => edited({ track: 'A'.repeat(12e6 + 4) }), /"track" is too long/],
  ['time', () => edited({ timeMs: Number.MAX_SAFE_INTEGER }), /10 years/],
  ['time', () => `${rawvfOf({ ...SAMPLE, events: [] })}\n400000000.00 mv (8 8)`, /10 years/],
  ['recordedName', () => edited({ player: 'x'.repeat(1001) }), /1,000 characters/],
  ['recordedName', () => rawvfOf(SAMPLE, [`Player: ${'x'.repeat(1001)}`]), /1,000 characters/],
])('a file past the limit on %s is refused', (place, make, message) => {
  expect(() => read(make())).toThrow(
    expect.objectContaining({ name: 'InputError', place, message: expect.stringMatching(message) }),
  );
});

test('brackets and quotes in a name are not structure', () => {
  const player = `\\"${'['.repeat(990)}\\`;
  expect(read(edited({ player })).recording.player).toBe(player);
});

test('a game cannot open and cover a vast board without end', () => {
  const layout = layoutFromCells({ width: 500, height: 500 }, [0, 2, 501]);
  const start = JSON.parse(makeGameFile({ record: { header: headerOf(layout), layout, log: [] } }));
  const round = [
    [0, 'open', [499, 499]],
    [0, 'undo'],
  ];
  const file = (rounds) =>
    JSON.stringify({ ...start, log: [[0, 'open', [1, 0]], ...Array(rounds).fill(round).flat()] });
  expect(read(file(2)).recording.record.log).toHaveLength(5);
  expect(() => read(file(100_000))).toThrow(/undos cover more than the limit/);
});

test('a running game is stopped at the first undo that could not be read back', () => {
  const layout = layoutFromCells({ width: 500, height: 500 }, [0, 2, 501]);
  const running = gameOf(layout, ['open 1,0']);
  const undo = { kind: 'undo', timeMs: 0 };
  for (;;) {
    running.apply({ kind: 'open', cell: 249_999, timeMs: 0 });
    if (limitPassedBy(undo, running)) break;
    running.apply(undo);
  }
  expect(running.cellsUndone).toBeLessThanOrEqual(INPUT_LIMITS.undone.most);
  running.apply(undo);
  expect(running.cellsUndone).toBeGreaterThan(INPUT_LIMITS.undone.most);
});

test('a game at the limit of moves can still be let out and abandoned, but not past its time', () => {
  const stopOf = (length, action) =>
    limitPassedBy({ timeMs: 0, ...action }, { log: { length }, ranked: true })?.id;
  expect(stopOf(999_997, { kind: 'mark' })).toBeUndefined();
  expect(stopOf(999_998, { kind: 'mark' })).toBe('error.stop.moves');
  expect(stopOf(999_998, { kind: 'aid', aid: 'file' })).toBeUndefined();
  expect(stopOf(999_999, { kind: 'abandon' })).toBeUndefined();
  expect(stopOf(0, { kind: 'abandon', timeMs: INPUT_LIMITS.time.most + 1 })).toBe(
    'error.stop.time',
  );
});

test('the longest game fits in a file, since its track gives way', () => {
  const entry = { kind: 'questions', on: false, timeMs: INPUT_LIMITS.time.most };
  const log = Array(INPUT_LIMITS.moves.most).fill(entry);
  const track = Array(200_000).fill({ timeMs: 0, x: 0, y: 0, buttons: 0 });
  const { length } = makeGameFile({ record: { ...record, log }, track });
  expect(length).toBeLessThanOrEqual(INPUT_LIMITS.file.most);
});

test('a clock that has jumped past the limit is written as at the limit', () => {
  const { elapsedMs } = read(makeGameFile({ record, elapsedMs: 1e15 })).recording;
  expect(elapsedMs).toBe(INPUT_LIMITS.time.most);
});

test('a link may hold the largest board, and not much more', () => {
  expect(parseLink(`#position=1000x1000x1:${'H'.repeat(1e6)}`).position.tiles).toHaveLength(1e6);
  expect(() => parseLink(`#new=${'9'.repeat(2e6)}`)).toThrow(/2,000,000 characters/);
});

test('a pointer that strays far still gives RAWVF that can be read', () => {
  const track = [{ timeMs: 0, x: -1e9, y: 1e9, buttons: 0 }];
  const { bytes } = writeFile({ kind: 'recording', recording: { record, track } }, 'rawvf');
  expect(readFile(bytes).recording.record.log).toEqual(record.log);
});
