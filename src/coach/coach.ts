// From a recording to where its time and its clicks went. The result is plain data, which can cross
// from a worker.

import type { GameRecord, Recording } from '../core/record.ts';
import { tracePlay, type Click } from './clicks.ts';
import { findingsOf, type Finding } from './findings.ts';
import { splitGaps, type Gap } from './gaps.ts';
import { findLapses, type Lapse } from './lapses.ts';
import { paceOf, slowestStretch, type Pace, type Stretch } from './pace.ts';
import { splitTime, wastedTimes, type TimeSplit } from './time.ts';

export interface GameCoaching {
  readonly findings: readonly Finding[];
  readonly time: TimeSplit;
  readonly clicks: readonly Click[];
  /** One for each click. */
  readonly gaps: readonly Gap[];
  readonly lapses: readonly Lapse[];
  readonly pace: Pace;
  readonly bestPace?: Pace;
  /** Whether this game is a win that beats the one that it is measured against. */
  readonly isBest: boolean;
  readonly stretch?: Stretch;
}

/**
 * It needs no solver, and takes time in step with the log and the track.
 *
 * @param best The game to measure the pace against.
 */
export function coachGame(recording: Recording, best?: GameRecord): GameCoaching {
  const { record, elapsedMs = 0 } = recording;
  const play = tracePlay(record);
  const { clicks } = play;
  const startMs = play.start.timeMs;
  const endMs = Math.max(lastTimeMs(record), play.outcome === 'unfinished' ? elapsedMs : 0);
  const gaps = splitGaps(recording);
  const lapses = findLapses(play);
  const wasted = wastedTimes(gaps, lapses);
  const pace = paceOf(play, endMs);
  const bestPace = best && paceOf(tracePlay(best), lastTimeMs(best));
  const stretch = slowestStretch(pace, bestPace);
  const evidence = { grid: record.header.size, clicks, gaps, lapses, wasted, stretch };
  const findings = findingsOf(evidence, endMs - startMs);
  const time = splitTime(gaps, wasted, { startMs, endMs });
  const isBest = best !== undefined && play.outcome === 'won' && endMs < lastTimeMs(best);
  return { findings, time, clicks, gaps, lapses, pace, bestPace, isBest, stretch };
}

function lastTimeMs({ log }: GameRecord): number {
  return log.at(-1)?.timeMs ?? 0;
}
