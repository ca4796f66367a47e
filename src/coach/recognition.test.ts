import { expect, test } from 'vitest';
import { recognitionOf } from './recognition.ts';

const gameWith = (...patterns) => ({
  oneNumberMs: [100, 300, 9000],
  patterns: patterns.map(([theme, ms]) => ({ theme, ms })),
});

test('patterns come slowest first, by their medians', () => {
  const games = [500, 600, 700, 800, 60_000].map((ms) => gameWith(['1-1', ms], ['1-2', 900]));
  expect(recognitionOf(games)).toEqual({
    oneNumberMs: 300,
    patterns: [
      { theme: '1-2', ms: 900 },
      { theme: '1-1', ms: 700 },
    ],
  });
});

test('a pattern needs five games, however often it came in fewer', () => {
  const often = gameWith(['1-1', 500], ['1-1', 600], ['1-1', 700]);
  expect(recognitionOf([often, often, often, often, gameWith()])).toBeUndefined();
  expect(recognitionOf([])).toBeUndefined();
});
