import { Worker } from 'node:worker_threads';
import { expect, it } from 'vitest';
import { playInPool } from './pool.ts';

/** Its workers run `before` for each batch, and then report the batch's first number as guesses. */
function poolWith(before, { signal = new AbortController().signal, onProgress = () => {} } = {}) {
  const source = `
    const { parentPort } = require('node:worker_threads');
    parentPort.on('message', ({ from, games }) => {
      ${before};
      parentPort.postMessage({ games, wins: 1, guesses: from });
    });`;
  const startWorker = () => new Worker(source, { eval: true });
  return playInPool(
    { from: 100, games: 45 },
    { startWorker, threads: 2, batchSize: 10, signal, onProgress },
  );
}

it('plays each game once', async () => {
  expect(await poolWith('')).toEqual({ tally: { games: 45, wins: 5, guesses: 600 } });
});

it('counts no game beyond an unfinished one when it is stopped', async () => {
  const stop = new AbortController();
  let batches = 0;
  const onProgress = () => ++batches === 4 && stop.abort();
  const outcome = await poolWith('if (from === 120) return', { signal: stop.signal, onProgress });
  expect(outcome).toEqual({ tally: { games: 20, wins: 2, guesses: 210 } });
});

it.each([
  ['throw new Error("Out of tea.")', 'Out of tea.'],
  ['process.exit(0)', 'It exited with status 0.'],
])('fails when a worker does %s', async (death, cause) => {
  const { tally, failure } = await poolWith(`if (from === 120) ${death}`);
  expect(failure.message).toBe(cause);
  expect(tally.games).toBeLessThanOrEqual(20);
});
