import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { CATALOGUE } from './catalogue.ts';

function textsIn(folder, pattern) {
  const base = new URL(folder, import.meta.url);
  return readdirSync(base, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => readFileSync(new URL(file, base), 'utf8'));
}

test('the catalogue lists every part, and no id stands twice', () => {
  const ids = textsIn('en/', /\.json$/).flatMap((text) => text.match(/(?<=^ {2}")[^"]+/gm) ?? []);
  expect(ids.sort()).toEqual(Object.keys(CATALOGUE).sort());
});

test('every message is sound ICU MessageFormat', () => {
  for (const [id, source] of Object.entries(CATALOGUE))
    expect(() => parse(source), id).not.toThrow();
});

test('every message is used', () => {
  const source = textsIn('../', /(?<!\.test)\.tsx?$/).join();
  const literals = new Set(source.match(/(?<=["'])[\w.-]+(?=["'])/g));
  expect(Object.keys(CATALOGUE).filter((id) => !literals.has(id))).toEqual([]);
});
