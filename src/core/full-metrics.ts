// Every figure that competitive players use. metrics.ts has the few that the first screen needs.

import { formatBoardSize, type BoardSize } from './board-size.ts';
import { finalLayout, GameState } from './game-state.ts';
import { layoutFromCells } from './layout.ts';
import { bbbvPerSecond, efficiency } from './metrics.ts';
import type { GameRecord, Recording } from './record.ts';
import { surveyLayout, type Survey } from './survey.ts';
import { Tally, type Counts } from './tally.ts';
import { distancesAlong } from './track.ts';
import { countZini } from './zini.ts';

/** What the mines alone decide. */
export interface LayoutMetrics {
  readonly bbbv: number;
  readonly openings: number;
  readonly islands: number;
  readonly zini: number;
}

/** A ratio is undefined where it would divide by zero, and STNB also on a board with no factor. */
export interface FullMetrics extends LayoutMetrics, Counts {
  readonly timeMs: number;
  readonly clicks: number;
  readonly bbbvPerSecond: number | undefined;
  readonly ioe: number | undefined;
  readonly correctness: number | undefined;
  readonly throughput: number | undefined;
  readonly rqp: number | undefined;
  readonly stnb: number | undefined;
  /** The length of the pointer's track, in cells, if the game has one. */
  readonly path: number | undefined;
  /** How long the whole board would take at this pace. */
  readonly estimatedTimeMs: number | undefined;
  readonly clicksPerSecond: number | undefined;
  readonly effectiveClicksPerSecond: number | undefined;
  /** ZiNi over clicks, in a won game. */
  readonly ziniEfficiency: number | undefined;
}

/** A moment in a game. */
interface Progress {
  readonly size: BoardSize;
  readonly counts: Counts;
  readonly timeMs: number;
  readonly won: boolean;
  readonly path?: number;
}

const STNB_FACTORS = new Map([
  ['8x8x10', 36],
  ['16x16x40', 162],
  ['30x16x99', 435],
]);

export function measureLayout(survey: Survey): LayoutMetrics {
  const { bbbv, openings, islands } = survey;
  return { bbbv, openings: openings.length, islands, zini: countZini(survey) };
}

/** Plays a recording to its end. */
export function measureRecording({ record, track = [], elapsedMs }: Recording): {
  game: GameState;
  metrics: FullMetrics;
} {
  const { board, tally } = startMeasuring(record);
  const game = new GameState({ ...record, log: [] });
  for (const entry of record.log) tally.add(entry, game.apply(entry), game);
  const timeMs = finalTimeMs(game, elapsedMs);
  const metrics = metricsAt(board, {
    size: record.header.size,
    counts: tally.counts,
    timeMs,
    won: game.outcome === 'won',
    path: distancesAlong(track)[track.findLastIndex((sample) => sample.timeMs <= timeMs)],
  });
  return { game, metrics };
}

export function startMeasuring(record: GameRecord): {
  board: LayoutMetrics;
  tally: Tally;
} {
  const layout = finalLayout(record);
  // A game that is not dealt yet has nothing to solve, but its marks count as clicks.
  const survey = surveyLayout(layout ?? layoutFromCells(record.header.size, []));
  const board = layout ? measureLayout(survey) : { bbbv: 0, openings: 0, islands: 0, zini: 0 };
  return { board, tally: new Tally(survey) };
}

/** The clock of an unfinished game runs on after its last entry. */
export function finalTimeMs(game: GameState, elapsedMs = 0): number {
  return game.over ? game.timeMs : Math.max(game.timeMs, elapsedMs);
}

export function metricsAt(
  board: LayoutMetrics,
  { size, counts, timeMs, won, path }: Progress,
): FullMetrics {
  const { bbbv } = board;
  const { solvedBbbv, effectiveClicks } = counts;
  const clicks = counts.leftClicks + counts.rightClicks + counts.chordClicks;
  const basics = { bbbv, solvedBbbv, timeMs, clicks };
  const seconds = timeMs / 1000;
  const secondsToFinish = won ? seconds : (seconds * bbbv) / solvedBbbv;
  const factor = STNB_FACTORS.get(formatBoardSize(size)) ?? NaN;
  return {
    timeMs,
    ...board,
    ...counts,
    clicks,
    bbbvPerSecond: bbbvPerSecond(basics),
    ioe: efficiency(basics),
    correctness: finite(effectiveClicks / clicks),
    throughput: finite(solvedBbbv / effectiveClicks),
    rqp: finite((secondsToFinish * (secondsToFinish + 1)) / bbbv),
    stnb: finite(((factor * solvedBbbv) / seconds ** 1.7) * Math.sqrt(solvedBbbv / bbbv)),
    path,
    estimatedTimeMs: finite(Math.round(secondsToFinish * 1000)),
    clicksPerSecond: finite(clicks / seconds),
    effectiveClicksPerSecond: finite(effectiveClicks / seconds),
    ziniEfficiency: won ? finite(board.zini / clicks) : undefined,
  };
}

function finite(value: number): number | undefined {
  return Number.isFinite(value) ? value : undefined;
}
