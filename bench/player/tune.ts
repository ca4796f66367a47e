// Makes src/player/weights.json from nothing: `npm run tune`. Each round plays games with the last
// round's network, and fits a new one to them. Every run gives the same weights.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { seededRandom } from '../../src/core/random.ts';
import type { Limits } from '../../src/player/effort.ts';
import { estimator } from '../../src/player/evaluate.ts';
import type { Network } from '../../src/player/network.ts';
import { Examples, rowsOf } from './examples.ts';
import { fit, randomNetwork, scalesOf, unscaled } from './fit.ts';
import { selfPlay } from './self-play.ts';
import { settingOf } from './settings.ts';

const ROUNDS = [
  { games: 10_000, units: 16, draws: 500_000 },
  { games: 30_000, units: 16, draws: 1_000_000 },
  { games: 120_000, units: 32, draws: 2_000_000 },
  { games: 320_000, units: 32, draws: 4_000_000 },
];

/** Each pass finds the targets afresh. The last, and longest, settles the weights. */
const PASSES = [
  { length: 1, rate: 0.01 },
  { length: 1, rate: 0.003 },
  { length: 1, rate: 0.003 },
  { length: 5, rate: 0.003 },
];

const EXPERT = [settingOf('30x16x99', 'safe'), settingOf('30x16x99', 'opening')];
const SMALL = [settingOf('16x16x40', 'safe'), settingOf('9x9x10', 'safe')];
const CUSTOM = [settingOf('20x20x95', 'opening'), settingOf('50x30x270', 'opening')];
const MIX = [EXPERT, EXPERT, EXPERT, EXPERT, EXPERT, EXPERT, SMALL, SMALL, SMALL, CUSTOM].flat();

const LIMITS: Limits = {
  searches: [{ layouts: 300, width: Infinity, steps: 1_000_000 }],
  rounds: [{ cells: 8, margin: 0.04 }],
  lookaheadSteps: 500_000,
};

const GAMES_PER_CHUNK = 1000;

interface Order {
  readonly network: Network;
  readonly seed: string;
}

interface Chunk {
  readonly rows: Float32Array;
  readonly width: number;
}

function playChunk({ network, seed }: Order): Chunk {
  const player = { limits: LIMITS, evaluate: estimator(network), curiosity: 25 };
  const rows = Array.from({ length: GAMES_PER_CHUNK }, (_, game) =>
    rowsOf(selfPlay(MIX[game % MIX.length]!, `${seed}/${game}`, player)),
  ).flat();
  return { rows: Float32Array.from(rows.flat()), width: rows[0]!.length };
}

async function playRound(network: Network, round: number, games: number): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  let taken = 0;
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL(import.meta.url));
    while (taken * GAMES_PER_CHUNK < games) {
      const index = taken++;
      worker.postMessage({ network, seed: `tune/${round}/${index}` });
      [chunks[index]] = (await once(worker, 'message')) as [Chunk];
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return chunks;
}

function learn(chunks: readonly Chunk[], units: number, draws: number): Network {
  const examples = new Examples(
    chunks.map((chunk) => chunk.rows),
    chunks[0]!.width,
  );
  const random = seededRandom('tune');
  const scales = scalesOf(examples);
  const network = randomNetwork(examples.inputCount, units, random);
  PASSES.forEach(({ length, rate }, pass) => {
    const targets = examples.targets(pass > 0 ? unscaled(network, scales) : undefined);
    fit(network, { examples, targets, scales, draws: draws * length, rate }, random);
  });
  return unscaled(network, scales);
}

async function tune(path: string): Promise<void> {
  // With no units it rates every position alike, and so takes the safest cell.
  let network: Network = { hidden: new Float64Array(0), output: new Float64Array(1) };
  let previous: Chunk[] = [];
  for (const [round, { games, units, draws }] of ROUNDS.entries()) {
    const chunks = await playRound(network, round, games);
    network = learn([...previous, ...chunks], units, draws);
    previous = round > 0 ? chunks : [];
    const rounded = (weights: Float64Array): number[] =>
      Array.from(weights, (weight) => Number(weight.toPrecision(5)));
    writeFileSync(
      path,
      `${JSON.stringify({ hidden: rounded(network.hidden), output: rounded(network.output) })}\n`,
    );
    console.log(`Round ${round + 1} of ${ROUNDS.length}: fitted to ${games} more games.`);
  }
}

if (isMainThread) await tune(process.argv[2] ?? 'src/player/weights.json');
else parentPort!.on('message', (order: Order) => parentPort!.postMessage(playChunk(order)));
