import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Command } from 'commander';
import { parseBoardSize } from '../../core/board-size.ts';
import { possibleDeal, type Deal } from '../../core/deal.ts';
import { area, checkedCellAt, parsePoint } from '../../core/grid.ts';
import { printable } from '../../core/input-error.ts';
import type { Effort } from '../../bot/effort.ts';
import { bestStart } from '../../simulation/start.ts';
import { NO_GAMES } from '../../simulation/win-count.ts';
import { CommandError } from '../command-error.ts';
import {
  boardOption,
  dealOption,
  effortOption,
  randomSeed,
  warnIfNoOpening,
  wholeNumber,
} from '../options.ts';
import { showProgress, write } from '../output.ts';
import { playInPool, type PoolRun } from './pool.ts';
import { asJson, asText, progressBar } from './report.ts';
import type { Run } from './run.ts';

interface SimulateOptions {
  readonly board: string;
  readonly deal: Deal;
  readonly start?: string;
  readonly games: number;
  readonly seed?: string;
  readonly from: number;
  readonly effort: Effort;
  readonly threads?: number;
  readonly json?: boolean;
}

/** Leaves `--from` plus `--games` a number that a double holds exactly. */
const MOST_GAMES = 1e15;
const MOST_THREADS = 256;
/** A batch has about this many cells: a tenth of a second of play, so that Ctrl+C wastes little. */
const CELLS_PER_BATCH = 16_000;
const INTERRUPTED_STATUS = 130;

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('let Surefoot play many games, and measure how often it wins')
    .addOption(boardOption())
    .addOption(dealOption())
    .option('--start <x,y>', "the first cell to open, from 0 (default: Surefoot's own choice)")
    .requiredOption('--games <number>', 'how many games', wholeNumber(1, MOST_GAMES))
    .option('--seed <text>', 'the same seed gives the same games (default: a random one)')
    .option('--from <number>', "the first game's number", wholeNumber(0, MOST_GAMES), 0)
    .addOption(effortOption('default'))
    .option(
      '--threads <number>',
      'how many threads (default: one a core)',
      wholeNumber(1, MOST_THREADS),
    )
    .option('--json', 'print one line of JSON')
    .action(simulate);
}

async function simulate(options: SimulateOptions): Promise<void> {
  const run = runOf(options);
  const { from, games, json } = options;
  const began = performance.now();
  const cpuBefore = process.cpuUsage();
  const { tally, failure } = await play(run, options);
  if (failure) {
    // An error keeps its name, but not its class, on the way from a worker.
    const lead = failure.name === 'InputError' ? '' : 'The run failed, because a worker stopped: ';
    throw new CommandError(printable(lead + failure.message));
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const times = { seconds: (performance.now() - began) / 1000, cpuMs: (user + system) / 1000 };
  const isComplete = tally.games === games;
  await write((json ? asJson : asText)({ run, from, tally, ...times, isComplete }));
  if (isComplete) return;
  const seed = options.seed === undefined ? `--seed ${run.seed} ` : '';
  console.error(
    `Stopped. To go on, use ${seed}--from ${from + tally.games} --games ${games - tally.games}`,
  );
  process.exitCode = INTERRUPTED_STATUS;
}

function runOf({ board, deal, start, seed = randomSeed(), effort }: SimulateOptions): Run {
  const size = parseBoardSize(board);
  const point = start === undefined ? bestStart(size, deal) : parsePoint(start);
  checkedCellAt(size, point);
  return { size, deal, start: point, seed, effort };
}

async function play(
  run: Run,
  { from, games, start, threads = availableParallelism() }: SimulateOptions,
): Promise<PoolRun> {
  const interruption = new AbortController();
  // This stays to the end, since npm passes on a Ctrl+C that the terminal has sent already.
  process.on('SIGINT', () => interruption.abort());
  // As in the app, a player who chooses the start gets an opening only if one fits everywhere.
  const deal = !start && run.deal === 'opening' ? possibleDeal(run.size, run.deal) : run.deal;
  warnIfNoOpening(run.size, run.deal, start ? run.start : undefined);
  const usualBatch = run.effort === 'deep' ? 1 : CELLS_PER_BATCH / area(run.size);
  showProgress(progressBar(NO_GAMES, games));
  const outcome = await playInPool(
    { from, games },
    {
      // The build puts the worker beside the command.
      startWorker: () =>
        new Worker(new URL('worker.js', import.meta.url), { workerData: { ...run, deal } }),
      threads,
      batchSize: Math.ceil(Math.min(usualBatch, games / threads)),
      signal: interruption.signal,
      onProgress: (tally) => showProgress(progressBar(tally, games)),
    },
  );
  showProgress('');
  return outcome;
}
