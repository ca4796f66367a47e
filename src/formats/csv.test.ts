import { expect, test } from 'vitest';
import { csvLine } from './csv.ts';

test('numbers stay numbers, and what is missing stays empty', () => {
  expect(csvLine(['a', -1.5, undefined, 0])).toBe('a,-1.5,,0\r\n');
});

test.each([
  ['=1+1', "'=1+1"],
  ['  @SUM(A1)', "'  @SUM(A1)"],
  ['\t-2', "' -2"],
  ['a;=1+1', `"a;'=1+1"`],
  ['say "hi", then', '"say ""hi"", then"'],
  ['two\nlines\u001b[2J', 'two lines [2J'],
  ['<b>é-e', '<b>é-e'],
])('%j stays text', (text, field) => {
  expect(csvLine([text])).toBe(`${field}\r\n`);
});
