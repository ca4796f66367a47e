import { expect, test } from 'vitest';
import { streamLines } from './lines.ts';

async function linesIn(...parts) {
  const lines = [];
  for await (const line of streamLines(new Blob(parts))) lines.push(line);
  return lines;
}

test('a line may span the pieces of a stream', async () => {
  expect(await linesIn('one\nt', 'w', 'o\nthree')).toEqual(['one', 'two', 'three']);
});

test('a line past the limit is refused before it ends', async () => {
  const megabyte = 'x'.repeat(2 ** 20);
  await expect(linesIn(...Array(33).fill(megabyte))).rejects.toThrow(/limit of 32 MB/);
});
