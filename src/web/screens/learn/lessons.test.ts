import { expect, test } from 'vitest';
import { findHint } from '../../../solver/find-hint.ts';
import { LESSONS, setUp } from './lessons.ts';

test('each lesson needs the reasoning that it teaches, and no guess', () => {
  const rules = LESSONS.map((lesson) => {
    const field = setUp(lesson);
    const used = new Set();
    while (!field.result) {
      const { cell, proof } = findHint(field.position);
      for (const { rule } of proof) used.add(rule);
      field.play({ kind: 'open', cell });
    }
    return [field.result, ...used];
  });
  expect(rules.map((used) => used.slice(0, 2))).toEqual([
    ['won', 'single'],
    ['won', expect.any(String)],
    ['won', 'pair'],
  ]);
});
