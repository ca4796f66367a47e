// Whatever may take longer than a move should. It all runs in worker threads.

import type { BoardSize } from '../../core/board-size.ts';
import type { DailyKind } from '../../core/daily-kind.ts';
import { GameState } from '../../core/game-state.ts';
import { cellAt, type Cell } from '../../core/grid.ts';
import type { Move } from '../../core/move.ts';
import { nthSeed } from '../../core/random.ts';
import type { GameRecord } from '../../core/record.ts';
import { surveyLayout } from '../../core/survey.ts';
import { dailyBoard, type DailyBoard } from '../../generator/daily.ts';
import { dealNoGuess } from '../../generator/no-guess.ts';
import { mineMover } from '../../referee/guess-rule.ts';
import { digestOf, type Digest } from '../../review/digest.ts';
import { reviewGame } from '../../review/review.ts';
import { bestsOf, type Bests } from '../../scoring/bests.ts';
import { summarizeGame, type Summary } from '../../scoring/summary.ts';

/** A board that many play from one start. */
export type SharedBoard = DailyBoard;

/** A sparse board may clear itself at the first click, again and again. */
const RACE_DEALS = 50;

function raceBoard(size: BoardSize, seed: string): SharedBoard | undefined {
  const start = cellAt(size, [size.width >> 1, size.height >> 1]);
  for (let index = 0; index < RACE_DEALS; index++) {
    const dealt = dealNoGuess(size, start, nthSeed(seed, index));
    if (!dealt.found) break;
    if (surveyLayout(dealt.layout).bbbv > 1) return { ...dealt, start };
  }
  return undefined;
}

export const TASKS = {
  dealNoGuess,
  raceBoard,
  daily: (day: string, kind: DailyKind, seed: string): SharedBoard => dailyBoard(day, kind, seed),
  moveMines: (
    record: GameRecord,
    move: Required<Move>,
    seed: string,
  ): readonly Cell[] | undefined => mineMover(seed)(new GameState(record), move),
  summarize: (record: GameRecord, member: string, finishedAt: number): Summary =>
    summarizeGame({ game: new GameState(record) }, member, finishedAt),
  missedThemes: (record: GameRecord): Digest['missedThemes'] =>
    digestOf(reviewGame(record)).missedThemes,
  bests: (summaries: readonly string[]): Bests =>
    bestsOf(summaries.map((text) => JSON.parse(text) as Summary)),
};

export type Tasks = typeof TASKS;

export interface Job {
  readonly name: keyof Tasks;
  readonly args: readonly unknown[];
}

export function perform({ name, args }: Job): unknown {
  return (TASKS[name] as (...given: readonly unknown[]) => unknown)(...args);
}
