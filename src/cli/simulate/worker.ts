// What each thread of the pool runs.

import { cellAt } from '../../core/grid.ts';
import { InputError, orRefusal } from '../../core/input-error.ts';
import { nthSeed } from '../../core/random.ts';
import { drawLayout } from '../../library/layout.ts';
import type { Message } from '../../messages/message.ts';
import { playLayout } from '../../simulation/play.ts';
import { added, NO_GAMES, type WinCount } from '../../simulation/win-count.ts';
import type { Answer, Task } from './run.ts';

export default function answer(task: Task): Answer {
  // An error would lose its class on the way from a thread.
  const result = orRefusal(() => playBatch(task));
  return result instanceof InputError ? { failure: result.reason as Message } : result;
}

function playBatch({ run, batch: { from, games } }: Task): WinCount {
  const { size, deal, seed, effort } = run;
  const start = cellAt(size, run.start);
  let tally = NO_GAMES;
  for (let number = from; number < from + games; number++) {
    const { layout } = drawLayout(size, { deal, start, seed: nthSeed(seed, number) });
    const { won, guesses } = playLayout(layout, start, effort);
    tally = added(tally, { games: 1, wins: won ? 1 : 0, guesses });
  }
  return tally;
}
