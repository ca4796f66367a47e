import { expect, it } from 'vitest';
import { playInPool } from './pool.ts';

/** Its workers run `before` for each batch, and then report the batch's first number as guesses. */
function poolWith(before, options) {
  const source = `export default ({ batch: { from, games } }) => {
    ${before};
    return { games, wins: 1, guesses: from };
  };`;
  const worker = new URL(`data:text/javascript,${encodeURIComponent(source)}`);
  const { signal } = new AbortController();
  return playInPool(
    {},
    { from: 100, games: 45 },
    { worker, threads: 2, batchSize: 10, signal, onProgress: () => {}, ...options },
  );
}

it('plays each game once', async () => {
  expect(await poolWith('')).toEqual({ games: 45, wins: 5, guesses: 600 });
  const oneByOne = await poolWith('', { threads: 1, batchSize: 1 });
  expect(oneByOne).toEqual({ games: 45, wins: 45, guesses: 45 * 122 });
});

it('counts no game beyond an unfinished one when it is stopped', async () => {
  const stop = new AbortController();
  const onProgress = ({ games }) => games === 20 && setTimeout(() => stop.abort(), 100);
  const tally = await poolWith('while (from === 120);', { signal: stop.signal, onProgress });
  expect(tally).toEqual({ games: 20, wins: 2, guesses: 210 });
});

it.each([
  'throw new Error("Out of tea.")',
  'return new Promise(() => setTimeout(() => { throw new Error("Out of tea.") }))',
])('fails when a worker does %s', async (death) => {
  await expect(poolWith(`if (from === 120) ${death}`)).rejects.toThrow('stopped: Out of tea.');
});
