// A thread that answers each batch of games with its tally.

import { parentPort, workerData } from 'node:worker_threads';
import { cellAt } from '../../core/grid.ts';
import { nthSeed } from '../../core/random.ts';
import { drawLayout } from '../../library/layout.ts';
import { playLayout } from '../../simulation/play.ts';
import { added, NO_GAMES } from '../../simulation/win-count.ts';
import type { Batch, Run } from './run.ts';

const { size, deal, start, seed, effort } = workerData as Run;

parentPort!.on('message', ({ from, games }: Batch) => {
  let tally = NO_GAMES;
  for (let number = from; number < from + games; number++) {
    const { layout } = drawLayout(size, {
      deal,
      start: cellAt(size, start),
      seed: nthSeed(seed, number),
    });
    const { won, guesses } = playLayout(layout, cellAt(size, start), effort);
    tally = added(tally, { games: 1, wins: won ? 1 : 0, guesses });
  }
  parentPort!.postMessage(tally);
});
