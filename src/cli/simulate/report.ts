import { formatBoardSize } from '../../core/board-size.ts';
import { cellAt, cellName } from '../../core/grid.ts';
import { printable } from '../../core/input-error.ts';
import { inEnglish } from '../../messages/english.ts';
import { allOf, message, type Message } from '../../messages/message.ts';
import { differenceInterval, LOSSES, surefootWins, type DuelCount } from '../../review/duel.ts';
import { winInterval, type WinCount } from '../../simulation/win-count.ts';
import { jsonLine } from '../output.ts';
import type { Run } from './run.ts';

export interface Report {
  readonly run: Run;
  readonly from: number;
  readonly tally: WinCount | DuelCount;
  readonly seconds: number;
  /** Processor time, over all threads. A bot's own is not in it. */
  readonly cpuMs: number;
  readonly isComplete: boolean;
}

const BAR_LENGTH = 20;

export function asJson({ run, from, tally, seconds, cpuMs, isComplete }: Report): string {
  const { size, ...settings } = run;
  // With no games, JSON turns each of these ratios into null.
  return jsonLine({
    ...tally,
    winRate: tally.wins / tally.games,
    interval: winInterval(tally),
    ...('verdicts' in tally && {
      surefootWins: surefootWins(tally),
      difference: (tally.onlyBot - tally.onlySurefoot) / tally.games,
      differenceInterval: differenceInterval(tally),
    }),
    guessesPerGame: tally.guesses / tally.games,
    gamesPerSecond: tally.games / seconds,
    cpuMsPerGame: cpuMs / tally.games,
    seconds,
    ...size,
    ...settings,
    from,
    next: from + tally.games,
    complete: isComplete,
  });
}

export function asText(report: Report): string {
  const { size, deal, guessRule, start, effort, seed } = report.run;
  const heading = message(guessRule === 'classic' ? 'simulate.heading' : 'bots.headingWithRule', {
    board: formatBoardSize(size),
    deal,
    guessRule,
    start: cellName(size, cellAt(size, start)),
    effort,
    seed: printable(seed),
  });
  return [heading, ...figuresOf(report)].map((line) => `${inEnglish(line)}\n`).join('');
}

function figuresOf({ tally, seconds, cpuMs }: Report): Message[] {
  const { games, wins, guesses } = tally;
  if (games === 0) return [message('simulate.noGames')];
  const [low, high] = winInterval(tally);
  const won = message('simulate.wins', { wins, games, rate: wins / games, low, high });
  const guessed = message('simulate.guesses', { guesses: guesses / games });
  const speed = { rate: games / seconds, ms: cpuMs / games };
  return 'verdicts' in tally
    ? [won, ...comparisonOf(tally), ...lossesOf(tally), guessed, message('bots.speed', speed)]
    : [won, guessed, message('simulate.speed', speed)];
}

function comparisonOf(count: DuelCount): Message[] {
  const { games, onlyBot, onlySurefoot } = count;
  const wins = surefootWins(count);
  const [low, high] = differenceInterval(count);
  return [
    message('bots.rival', { wins, rate: wins / games, onlyBot, onlySurefoot }),
    message('bots.difference', { lead: (onlyBot - onlySurefoot) / games, low, high }),
  ];
}

function lossesOf({ losses }: DuelCount): Message[] {
  const causes = LOSSES.filter((cause) => losses[cause] > 0).map((cause) =>
    message('bots.loss', { cause: cause.replace('-', '_'), count: losses[cause] }),
  );
  return causes.length > 0 ? [message('bots.losses', { causes: allOf(causes) })] : [];
}

export function progressBar({ games, wins }: WinCount, wanted: number): Message {
  const bar = '#'.repeat(Math.floor((BAR_LENGTH * games) / wanted)).padEnd(BAR_LENGTH, '-');
  return message('simulate.progress', { bar, games, wanted, rate: wins / games });
}
