import { expect, it } from 'vitest';
import { added, NO_GAMES } from '../../simulation/win-count.ts';
import { inOrder, Pool } from './pool.ts';

/** Its workers run `before` for each batch, and then report the batch's first number as guesses. */
async function poolWith(before, { threads = 2, batchSize = 10, stopAt } = {}) {
  const source = `export default ({ input: { from, games } }) => {
    ${before};
    return { result: { games, wins: 1, guesses: from } };
  };`;
  const worker = new URL(`data:text/javascript,${encodeURIComponent(source)}`);
  const stop = new AbortController();
  const pool = new Pool(worker, threads, stop.signal);
  const play = (batch) => pool.run('playBatch', batch);
  let tally = NO_GAMES;
  try {
    for await (const count of inOrder({ from: 100, games: 45 }, batchSize, pool, play)) {
      tally = added(tally, count);
      if (tally.games === stopAt) setTimeout(() => stop.abort(), 100);
    }
  } finally {
    await pool.end();
  }
  return tally;
}

it('plays each game once', async () => {
  expect(await poolWith('')).toEqual({ games: 45, wins: 5, guesses: 600 });
  const oneByOne = await poolWith('', { threads: 1, batchSize: 1 });
  expect(oneByOne).toEqual({ games: 45, wins: 45, guesses: 45 * 122 });
});

it('counts no game beyond an unfinished one when it is stopped', async () => {
  const tally = await poolWith('while (from === 120);', { stopAt: 20 });
  expect(tally).toEqual({ games: 20, wins: 2, guesses: 210 });
});

it.each([
  'throw new Error("Out of tea.")',
  'return new Promise(() => setTimeout(() => { throw new Error("Out of tea.") }))',
])('fails when a worker does %s', async (death) => {
  await expect(poolWith(`if (from === 120) ${death}`)).rejects.toThrow('stopped: Out of tea.');
});
