import { formatBoardSize } from '../../core/board-size.ts';
import { cellAt, cellName } from '../../core/grid.ts';
import { printable } from '../../core/input-error.ts';
import { inEnglish } from '../../messages/english.ts';
import { message, type Message } from '../../messages/message.ts';
import { winInterval, type WinCount } from '../../simulation/win-count.ts';
import { jsonLine } from '../output.ts';
import type { Run } from './run.ts';

export interface Report {
  readonly run: Run;
  readonly from: number;
  readonly tally: WinCount;
  readonly seconds: number;
  /** Processor time, over all threads. */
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
  const { size, deal, start, effort, seed } = report.run;
  const heading = message('simulate.heading', {
    board: formatBoardSize(size),
    deal,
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
  return [
    message('simulate.wins', { wins, games, rate: wins / games, low, high }),
    message('simulate.guesses', { guesses: guesses / games }),
    message('simulate.speed', { rate: games / seconds, ms: cpuMs / games }),
  ];
}

export function progressBar({ games, wins }: WinCount, wanted: number): Message {
  const bar = '#'.repeat(Math.floor((BAR_LENGTH * games) / wanted)).padEnd(BAR_LENGTH, '-');
  return message('simulate.progress', { bar, games, wanted, rate: wins / games });
}
