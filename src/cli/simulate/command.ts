import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import type { Effort } from '../../bot/effort.ts';
import { parseBoardSize } from '../../core/board-size.ts';
import { possibleDeal, type Deal } from '../../core/deal.ts';
import { area, checkedCellAt, parsePoint } from '../../core/grid.ts';
import { message } from '../../messages/message.ts';
import { bestStart } from '../../simulation/start.ts';
import { NO_GAMES, type WinCount } from '../../simulation/win-count.ts';
import { help } from '../help.ts';
import {
  boardOption,
  dealOption,
  effortOption,
  randomSeed,
  warnIfNoOpening,
  wholeNumber,
} from '../options.ts';
import { remark, showProgress, write } from '../output.ts';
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
    .description(help('help.simulate'))
    .addOption(boardOption())
    .addOption(dealOption())
    .option('--start <x,y>', help('help.simulate.start'))
    .requiredOption('--games <number>', help('help.simulate.games'), wholeNumber(1, MOST_GAMES))
    .option('--seed <text>', help('help.simulate.seed'))
    .option('--from <number>', help('help.simulate.from'), wholeNumber(0, MOST_GAMES), 0)
    .addOption(effortOption('default'))
    .option('--threads <number>', help('help.simulate.threads'), wholeNumber(1, MOST_THREADS))
    .option('--json', help('help.jsonLine'))
    .action(simulate);
}

async function simulate(options: SimulateOptions): Promise<void> {
  const run = runOf(options);
  const { from, games, json } = options;
  const began = performance.now();
  const cpuBefore = process.cpuUsage();
  const tally = await play(run, options);
  const { user, system } = process.cpuUsage(cpuBefore);
  const times = { seconds: (performance.now() - began) / 1000, cpuMs: (user + system) / 1000 };
  const isComplete = tally.games === games;
  await write((json ? asJson : asText)({ run, from, tally, ...times, isComplete }));
  if (isComplete) return;
  const seed = options.seed === undefined ? `--seed ${run.seed} ` : '';
  const flags = `${seed}--from ${from + tally.games} --games ${games - tally.games}`;
  remark(message('simulate.stopped', { flags }));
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
): Promise<WinCount> {
  // The other commands start sooner without the pool.
  const { playInPool } = await import('./pool.ts');
  const interruption = new AbortController();
  // This stays to the end, since npm passes on a Ctrl+C that the terminal has sent already.
  process.on('SIGINT', () => interruption.abort());
  // As in the app, a player who chooses the start gets an opening only if one fits everywhere.
  const deal = !start && run.deal === 'opening' ? possibleDeal(run.size, run.deal) : run.deal;
  warnIfNoOpening(run.size, run.deal, start ? run.start : undefined);
  const usualBatch = run.effort === 'deep' ? 1 : CELLS_PER_BATCH / area(run.size);
  showProgress(progressBar(NO_GAMES, games));
  const options = {
    // The build puts the worker beside the command.
    worker: new URL('worker.js', import.meta.url),
    threads,
    batchSize: Math.ceil(Math.min(usualBatch, games / threads)),
    signal: interruption.signal,
    onProgress: (tally: WinCount) => showProgress(progressBar(tally, games)),
  };
  return playInPool({ ...run, deal }, { from, games }, options).finally(() => showProgress());
}
