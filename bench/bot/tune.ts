// Makes src/bot/weights.json: `npm run tune`. Each round tries close decisions with the last
// round's weights, and fits new ones to all the trials so far. Every run gives the same weights.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { WEIGHTS, type Terms } from '../../src/bot/evaluate.ts';
import { fit } from './fit.ts';
import { settingOf } from './settings.ts';
import { trialsOf, type Trial } from './trials.ts';

const GAMES_A_ROUND = [3000, 6000];
const GAMES_A_CHUNK = 150;

const EXPERT = [settingOf('30x16x99', 'safe'), settingOf('30x16x99', 'opening')];
const MIX = [...EXPERT, ...EXPERT, settingOf('16x16x40', 'safe'), settingOf('9x9x10', 'safe')];

/** David Hill's rule of thumb, which blends the safeties of the two best moves. */
const FIRST_WEIGHTS: Terms = {
  ...(Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, 0])) as Terms),
  nextGuess: 0.8,
  guessAfterNext: 0.2,
  guessAfterSafeMove: 0.2,
};

interface Order {
  readonly weights: Terms;
  readonly seed: string;
}

function playChunk({ weights, seed }: Order): Trial[] {
  return Array.from({ length: GAMES_A_CHUNK }, (_, game) =>
    trialsOf(MIX[game % MIX.length]!, `${seed}/${game}`, weights),
  ).flat();
}

async function playRound(weights: Terms, round: number, games: number): Promise<Trial[]> {
  const chunks: Trial[][] = [];
  let taken = 0;
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL(import.meta.url));
    while (taken * GAMES_A_CHUNK < games) {
      const index = taken++;
      worker.postMessage({ weights, seed: `tune/${round}/${index}` });
      [chunks[index]] = (await once(worker, 'message')) as [Trial[]];
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return chunks.flat();
}

async function tune(path: string): Promise<void> {
  let weights = FIRST_WEIGHTS;
  let trials: Trial[] = [];
  for (const [round, games] of GAMES_A_ROUND.entries()) {
    trials = trials.concat(await playRound(weights, round, games));
    weights = fit(trials, weights);
    console.log(`Round ${round + 1}, from ${trials.length} trials:`, weights);
  }
  writeFileSync(path, `${JSON.stringify(weights, undefined, 2)}\n`);
}

if (isMainThread) await tune(process.argv[2] ?? 'src/bot/weights.json');
else parentPort!.on('message', (order: Order) => parentPort!.postMessage(playChunk(order)));
