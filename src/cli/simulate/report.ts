import { formatBoardSize } from '../../core/board-size.ts';
import { cellAt, describeCell } from '../../core/grid.ts';
import { printable } from '../../core/input-error.ts';
import { counted } from '../../core/words.ts';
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

export function asText({ run, tally, seconds, cpuMs }: Report): string {
  const { size, deal, start, effort, seed } = run;
  const { games, wins, guesses } = tally;
  const place = describeCell(size, cellAt(size, start));
  const heading = `${formatBoardSize(size)}; ${deal} deal; start at ${place}; ${effort} effort; seed ${printable(seed)}`;
  if (games === 0) return `${heading}\nNo game was finished.\n`;
  const [low, high] = winInterval(tally);
  return [
    heading,
    `Won ${wins} of ${counted(games, 'game')}: ${percent(wins / games)} (95% interval ${percent(low)} to ${percent(high)})`,
    `${(guesses / games).toFixed(2)} guesses a game`,
    `${(games / seconds).toFixed(1)} games a second; ${(cpuMs / games).toFixed(2)} ms of processor time a game\n`,
  ].join('\n');
}

export function progressBar({ games, wins }: WinCount, wanted: number): string {
  const bar = '#'.repeat(Math.floor((BAR_LENGTH * games) / wanted)).padEnd(BAR_LENGTH, '-');
  return `[${bar}] ${games} of ${wanted}${games > 0 ? `, ${percent(wins / games)} won` : ''}`;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
