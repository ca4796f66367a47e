import { expect, test } from 'vitest';
import { decodeLines } from './decode.ts';
import { INPUT_LIMITS } from './limits.ts';

async function linesIn(bytes) {
  const lines = [];
  for await (const line of decodeLines(new Blob([bytes]))) lines.push(line);
  return lines;
}

test.each(['', '\uFEFF'])('lines come whole in any encoding, with the mark %j', async (mark) => {
  // Long enough that characters straddle the slices in which a file is read.
  const lines = ['{}'.repeat(200), '雷😀'.repeat(400_000), '', 'last'];
  const text = mark + lines.join('\n');
  const utf16 = () => Buffer.from(text, 'utf16le');
  for (const bytes of [Buffer.from(text), utf16(), utf16().swap16()]) {
    expect(await linesIn(bytes)).toEqual(lines);
  }
});

test('a line past the limit is cut, still past it, and the next is read', async () => {
  const { most } = INPUT_LIMITS.file;
  const [long, next] = await linesIn(`${'x'.repeat(most + 3e6)}\nnext\n`);
  expect(long.length).toBeGreaterThan(most);
  expect(long.length).toBeLessThan(most + 2e6);
  expect(next).toBe('next');
});

test.each(['\n', '\r\n', '\r'])('%j is one line end, also across slices', async (end) => {
  const lines = ['x'.repeat(2 ** 20 - 1), 'two', '', 'four'];
  expect(await linesIn(lines.join(end))).toEqual(lines);
});
