import { expect, test } from 'vitest';
import { rmvOf } from '../../test/recording-files.ts';
import { SAMPLE } from '../../test/sample-game.ts';
import { Game, GameFile, InputError } from '../index.ts';

test('a recording gives its figures, its last position and a layout to play', () => {
  const file = GameFile.read(rmvOf(SAMPLE), 'game.rmv');
  expect(file.summary).toMatchObject({ format: 'rmv', outcome: 'won', timeMs: 2310 });
  expect(file.position.tiles[1]).toBe(1);
  expect(new Game(file.layout).open([2, 0])).toContainEqual([4, 2]);
  expect(GameFile.read(file.write('evf').bytes).summary.id).toBe(file.summary.id);
});

test('bad input raises InputError', () => {
  expect(() => GameFile.read('?b=7')).toThrow(expect.objectContaining({ place: 'line 1' }));
  expect(() => GameFile.read(42)).toThrow(InputError);
  expect(() => GameFile.read('?b=32&m=60').write('avf')).toThrow(InputError);
  expect(() => GameFile.read(new Uint8Array(2 ** 25 + 1))).toThrow(/limit of 32 MB/);
});

test('a recording can be coached, and a board cannot', () => {
  const file = GameFile.read(rmvOf(SAMPLE));
  const parts = Object.values(file.coach().time);
  expect(parts.reduce((sum, ms) => sum + ms)).toBe(file.summary.timeMs);
  expect(() => GameFile.read('2x1x1\n1H').coach()).toThrow(/position, with no moves/);
});

test('a recording can be reviewed, and a board cannot', () => {
  const { outcome, sentence, moves } = GameFile.read(rmvOf(SAMPLE)).review();
  expect(outcome).toBe('won');
  expect(sentence).toMatch(/^You won /);
  expect(moves[0]).toMatchObject({ timeMs: 0, cell: [0, 0], verdict: 'safe', risk: 0 });
  expect(() => GameFile.read('2x1x1\n1H').review()).toThrow(/position, with no moves/);
});
