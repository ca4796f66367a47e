import { expect, test } from 'vitest';
import { gameOf, layoutOf } from '../../test/boards.ts';
import { categoryKey, categoryOf } from '../scoring/summary.ts';
import { makeGameFile, parseGameFile } from './game-file.ts';
import { readFile } from './read-file.ts';
import { summarizeFile } from './summary.ts';
import { writeFile } from './write-file.ts';

const layout = layoutOf('..*.', '..*.');
const { record } = gameOf(layout, ['open 0,0', 'open 3,0', 'open 3,1'], { bbbvRange: [2, 5] });
const content = { kind: 'recording', recording: { record } };

test('a game file keeps the range, in a version that release 1.0 refuses', () => {
  const text = makeGameFile({ record });
  expect(JSON.parse(text)).toMatchObject({ version: 2, bbbvRange: [2, 5] });
  expect(summarizeFile(readFile(new TextEncoder().encode(text))).bbbvRange).toEqual([2, 5]);
  for (const wrong of ['[5,2]', '[0,2]', '[2]', '[2,"5"]', '[2,5.5]'])
    expect(() => parseGameFile(text.replace('[2,5]', wrong))).toThrow(/bbbvRange/);
});

test('the aid of the counters needs that version too', () => {
  const aided = gameOf(layout, ['open 0,0', { kind: 'aid', aid: 'counters' }]).record;
  const text = makeGameFile({ record: aided });
  expect([JSON.parse(text).version, parseGameFile(text).record]).toEqual([2, aided]);
});

test.each(['evf', 'rawvf'])('in %s the game cannot pass for one on any board', (format) => {
  const { bytes, losses } = writeFile(content, format);
  expect(losses.map(({ id }) => id)).toContain('loss.range');
  expect(summarizeFile(readFile(bytes))).toMatchObject({ origin: 'known', outcome: 'won' });
});

test.each([
  [{}, 'dealt 4x2x2 opening open 2-5'],
  [{ deal: 'no-guess', guesses: 'strict' }, 'dealt 4x2x2 no-guess open strict 2-5'],
])('the range is part of the category', (fields, key) => {
  const header = { ...record.header, ...fields };
  expect(categoryKey(header)).toBe(key);
  expect(header).toMatchObject(categoryOf(key));
  expect(categoryOf(key).bbbvRange).toEqual([2, 5]);
});
