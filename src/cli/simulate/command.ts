import { availableParallelism, constants } from 'node:os';
import { Command, Option } from 'commander';
import type { Effort } from '../../bot/effort.ts';
import { parseBoardSize } from '../../core/board-size.ts';
import { possibleDeal, type Deal } from '../../core/deal.ts';
import { area, checkedCellAt, parsePoint } from '../../core/grid.ts';
import { GUESS_RULES, type GuessRule } from '../../core/record.ts';
import { message } from '../../messages/message.ts';
import { addedDuels, NO_DUELS } from '../../review/duel.ts';
import { bestStart } from '../../simulation/start.ts';
import { added, NO_GAMES, type WinCount } from '../../simulation/win-count.ts';
import { CommandError } from '../command-error.ts';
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
import type { DuelOptions } from './duels.ts';
import { asJson, asText, progressBar } from './report.ts';
import type { Batch, Run } from './run.ts';

interface SimulateOptions extends Batch, Omit<DuelOptions, 'bot'> {
  readonly board: string;
  readonly deal: Deal;
  readonly guesses: GuessRule;
  readonly start?: string;
  readonly seed?: string;
  readonly effort: Effort;
  readonly threads?: number;
  readonly bot?: string;
  readonly json?: boolean;
}

/** Leaves `--from` plus `--games` a number that a double holds exactly. */
const MOST_GAMES = 1e15;
const MOST_THREADS = 256;
/** A batch has about this many cells: a tenth of a second of play, so that Ctrl+C wastes little. */
const CELLS_PER_BATCH = 16_000;
const ANSWER_SECONDS = { usual: 10, most: 86_400 };
/** Left to themselves, these would end the command with its bots still running. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** As shells do, the status after a signal is this plus its number. */
const SIGNAL_STATUS = 128;

export function simulateCommand(): Command {
  return new Command('simulate')
    .description(help('help.simulate'))
    .addOption(boardOption())
    .addOption(dealOption())
    .addOption(
      new Option('--guesses <rule>', help('help.simulate.guesses'))
        .choices(GUESS_RULES)
        .default('classic'),
    )
    .option('--start <x,y>', help('help.simulate.start'))
    .requiredOption('--games <number>', help('help.simulate.games'), wholeNumber(1, MOST_GAMES))
    .option('--seed <text>', help('help.simulate.seed'))
    .option('--from <number>', help('help.simulate.from'), wholeNumber(0, MOST_GAMES), 0)
    .addOption(effortOption('default'))
    .option('--threads <number>', help('help.simulate.threads'), wholeNumber(1, MOST_THREADS))
    .option('--bot <command>', help('help.simulate.bot'))
    .option(
      '--timeout <seconds>',
      help('help.simulate.timeout'),
      wholeNumber(1, ANSWER_SECONDS.most),
      ANSWER_SECONDS.usual,
    )
    .option('--save <folder>', help('help.simulate.save'))
    .option('--force', help('help.simulate.force'))
    .option('--json', help('help.jsonLine'))
    .action(simulate);
}

async function simulate(options: SimulateOptions): Promise<void> {
  const run = runOf(options);
  const { from, games, start, json, bot, save } = options;
  if (!bot?.trim() && (bot ?? save) !== undefined) throw new CommandError(message('bots.needed'));
  const signal = listenForStop();
  // As in the app, a player who chooses the start gets an opening only if one fits everywhere.
  const deal = !start && run.deal === 'opening' ? possibleDeal(run.size, run.deal) : run.deal;
  warnIfNoOpening(run.size, run.deal, start ? run.start : undefined);
  const began = performance.now();
  const cpuBefore = process.cpuUsage();
  const tally = await play({ ...run, deal }, options, signal);
  const { user, system } = process.cpuUsage(cpuBefore);
  const times = { seconds: (performance.now() - began) / 1000, cpuMs: (user + system) / 1000 };
  const isComplete = tally.games === games;
  await write((json ? asJson : asText)({ run, from, tally, ...times, isComplete }));
  if (isComplete) return;
  const seed = options.seed === undefined ? `--seed ${run.seed} ` : '';
  const flags = `${seed}--from ${from + tally.games} --games ${games - tally.games}`;
  remark(message('simulate.stopped', { flags }));
  process.exitCode = SIGNAL_STATUS + constants.signals[signal.reason as NodeJS.Signals];
}

function runOf(options: SimulateOptions): Run {
  const { board, deal, guesses, start, seed = randomSeed(), effort } = options;
  const size = parseBoardSize(board);
  const point = start === undefined ? bestStart(size, deal) : parsePoint(start);
  checkedCellAt(size, point);
  return { size, deal, guessRule: guesses, start: point, seed, effort };
}

/** The signal's reason is the name of the system's signal. */
function listenForStop(): AbortSignal {
  const stop = new AbortController();
  // These stay to the end, since npm passes on a Ctrl+C that the terminal has sent already.
  for (const name of STOP_SIGNALS) process.on(name, () => stop.abort(name));
  return stop.signal;
}

async function play(run: Run, options: SimulateOptions, signal: AbortSignal): Promise<WinCount> {
  const { games, bot, threads = availableParallelism() } = options;
  // The other commands start sooner without the pool.
  const { inOrder, Pool } = await import('./pool.ts');
  const usualBatch = run.effort === 'deep' || bot ? 1 : CELLS_PER_BATCH / area(run.size);
  const batchSize = Math.ceil(Math.min(usualBatch, games / threads));
  // The build puts the worker beside the command.
  const worker = new URL('worker.js', import.meta.url);
  const pool = new Pool(worker, Math.min(threads, Math.ceil(games / batchSize)), signal);
  try {
    if (bot === undefined) {
      const playBatch = (batch: Batch): Promise<WinCount> =>
        pool.run('playBatch', { run, ...batch });
      return await sumOf(inOrder(options, batchSize, pool, playBatch), NO_GAMES, added, games);
    }
    const { playDuels } = await import('./duels.ts');
    const duels = playDuels(run, options, pool, { ...options, bot });
    return await sumOf(duels, NO_DUELS, addedDuels, games);
  } finally {
    showProgress();
    await pool.end();
  }
}

async function sumOf<Count extends WinCount>(
  counts: AsyncIterable<Count>,
  none: Count,
  add: (a: Count, b: Count) => Count,
  wanted: number,
): Promise<Count> {
  let sum = none;
  showProgress(progressBar(sum, wanted));
  for await (const count of counts) {
    sum = add(sum, count);
    showProgress(progressBar(sum, wanted));
  }
  return sum;
}
