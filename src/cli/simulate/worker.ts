// What each thread of the pool runs.

import { cellAt } from '../../core/grid.ts';
import { InputError, orRefusal } from '../../core/input-error.ts';
import type { Layout } from '../../core/layout.ts';
import type { GameRecord } from '../../core/record.ts';
import { drawLayout } from '../../library/layout.ts';
import type { Message } from '../../messages/message.ts';
import { judgeDuel, type DuelCount } from '../../review/duel.ts';
import { playLayout, type BotResult } from '../../simulation/play.ts';
import { added, NO_GAMES, type WinCount } from '../../simulation/win-count.ts';
import { ruleOf, type Answer, type Batch, type Run, type Task } from './run.ts';

const JOBS = { playBatch, playOne, judge };
export type Jobs = typeof JOBS;

export default function answer({ job, input }: Task): Answer {
  // An error would lose its class on the way from a thread.
  const result = orRefusal(() => JOBS[job as keyof Jobs](input as never));
  return result instanceof InputError ? { failure: result.reason as Message } : { result };
}

function playBatch({ run, from, games }: Batch & { run: Run }): WinCount {
  let tally = NO_GAMES;
  for (let game = from; game < from + games; game++) {
    const { won, guesses } = playOne({ run, game });
    tally = added(tally, { games: 1, wins: won ? 1 : 0, guesses });
  }
  return tally;
}

function playOne({ run, game }: { run: Run; game: number }): BotResult & { layout: Layout } {
  const { size, deal, effort } = run;
  const rule = ruleOf(run, game);
  const start = cellAt(size, run.start);
  const { layout } = drawLayout(size, { deal, start, seed: rule.seed });
  return { layout, ...playLayout(layout, start, effort, rule) };
}

function judge({ record, surefootWon }: { record: GameRecord; surefootWon: boolean }): DuelCount {
  return judgeDuel(record, surefootWon);
}
