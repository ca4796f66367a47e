import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomGames } from '../../test/games.ts';
import { AIDS } from '../core/record.ts';
import { packLog, unpackLog } from './packed-log.ts';

test('any log comes back whole', () => {
  fc.assert(
    fc.property(randomGames, ({ record: { log } }) => {
      expect(unpackLog(packLog(log))).toEqual(log);
    }),
  );
});

test('so do every aid, the last cell of the largest board, and a time past 32 bits', () => {
  const log = [
    ...AIDS.map((aid) => ({ kind: 'aid', aid, timeMs: 0 })),
    { kind: 'chord', cell: 999_999, timeMs: 2 ** 36 },
    { kind: 'abandon', timeMs: 2 ** 36 },
  ];
  expect(unpackLog(packLog(log))).toEqual(log);
});

test.each([
  [3, { kind: 'pause' }],
  [15, { kind: 'abandon' }],
  [23, { kind: 'questions', on: true }],
  [51, { kind: 'aid', aid: 'watch' }],
  [55, { kind: 'aid', aid: 'flags' }],
  [59, { kind: 'setup' }],
])('stored games rely on %i standing for %j', (code, action) => {
  expect([...packLog([{ ...action, timeMs: 0 }])]).toEqual([0, code]);
});

test.each([[[0]], [[0, 128]], [[0, 127]]])('refuses the damaged bytes %j', (bytes) => {
  expect(() => unpackLog(Uint8Array.from(bytes))).toThrow(/log is damaged at byte/);
});
