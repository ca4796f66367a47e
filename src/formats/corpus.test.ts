import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFile } from './read-file.ts';
import { summarizeFile } from './summary.ts';
import { writeFile } from './write-file.ts';

const corpus = process.env.SUREFOOT_CORPUS;
const load = (name) => readFileSync(join(corpus, name));
const read = (name) => readFile(load(`replays/${name}`), name);

describe.skipIf(!corpus)('public recordings (skipped unless SUREFOOT_CORPUS is set)', () => {
  const expected = corpus ? Object.entries(JSON.parse(load('replays/expected.json'))) : [];

  test.each(expected)('%s has the known values, with or without its name', (name, values) => {
    expect(summarizeFile(read(name))).toMatchObject(values);
    expect(summarizeFile(readFile(load(`replays/${name}`)))).toMatchObject(values);
  });

  test.each(expected.filter(([, { outcome }]) => outcome))('%s survives converting', (name) => {
    const content = read(name);
    const { id, player, date, outcome, timeMs, clicks, mineCells, origin } = summarizeFile(content);
    const kept = { id, player, date, outcome, timeMs, clicks, mineCells, origin };
    for (const format of ['rawvf', 'evf', 'surefoot']) {
      expect(summarizeFile(readFile(writeFile(content, format).bytes))).toMatchObject(kept);
    }
  });

  test.each([
    ['avf-01.avf', 12, 18],
    ['avf-04.avf', 64, 102],
    ['avf-10.avf', 140, 274],
  ])('%s has ZiNi %i and %i effective clicks', (name, zini, effectiveClicks) => {
    expect(summarizeFile(read(name))).toMatchObject({ zini, effectiveClicks });
  });

  test('a game that another tool converted keeps its id and date', () => {
    const { id, date } = summarizeFile(read('avf-01.avf'));
    expect(summarizeFile(read('rawvf-01.rawvf'))).toMatchObject({ id, date });
    expect(date).toBe('2018-04-17T19:45:57.503Z');
  });

  test('a game in which guesses were forgiven stays one', () => {
    for (const format of ['rawvf', 'evf', 'surefoot']) {
      const copy = readFile(writeFile(read('evf-06.evf'), format).bytes);
      expect(copy.recording.record.header).toMatchObject({ origin: 'imported', guesses: 'fair' });
    }
  });

  test('the games for review have the known outcomes', () => {
    for (const line of load('reviews.jsonl').toString().trim().split('\n')) {
      const { rawvf, outcome } = JSON.parse(line);
      expect(summarizeFile(readFile(Buffer.from(rawvf))).outcome).toBe(outcome);
    }
  });
});
