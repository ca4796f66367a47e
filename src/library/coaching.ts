import { coachGame } from '../coach/coach.ts';
import type { FindingKind } from '../coach/findings.ts';
import type { LapseKind } from '../coach/lapses.ts';
import type { TimeSplit } from '../coach/time.ts';
import { pointOf, type Point } from '../core/grid.ts';
import type { Recording } from '../core/record.ts';
import { inEnglish } from '../messages/english.ts';

/** Where a game's time and clicks went. The times are estimates, though `time` adds up exactly. */
export interface Coaching {
  /** At most three, the costliest first. */
  readonly findings: readonly {
    readonly kind: FindingKind;
    /** In English. The wording may change. */
    readonly sentence: string;
    readonly costMs: number;
    /** How many clicks it speaks of. */
    readonly count: number;
  }[];
  readonly time: TimeSplit;
  /** Each wasted click and poor trade, in order. */
  readonly lapses: readonly {
    readonly kind: LapseKind;
    readonly timeMs: number;
    /** `null` for a click outside the board. */
    readonly cell: Point | null;
    readonly clicksLost: number;
  }[];
}

export function coachingOf(recording: Recording): Coaching {
  const { size } = recording.record.header;
  const { findings, time, lapses } = coachGame(recording);
  return {
    findings: findings.map(({ kind, message, costMs, clicks }) => ({
      kind,
      sentence: inEnglish(message),
      costMs,
      count: clicks.length,
    })),
    time,
    lapses: lapses.map(({ kind, click: { timeMs, cell }, cost, saved }) => ({
      kind,
      timeMs,
      cell: cell === undefined ? null : pointOf(size, cell),
      clicksLost: cost - saved,
    })),
  };
}
