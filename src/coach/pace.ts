// Solved 3BV over time, and the stretch of a game that fell furthest behind.

import type { Play } from './clicks.ts';

export interface PacePoint {
  readonly timeMs: number;
  readonly solved: number;
}

/** The start of play, each moment at which more 3BV was solved than ever before, and the end. */
export type Pace = readonly PacePoint[];

export interface Stretch {
  readonly fromMs: number;
  readonly toMs: number;
  /** The 3BV solved in it. */
  readonly solved: number;
  /** Against the average pace of the best game, or of this one if that is faster or there is none. */
  readonly lostMs: number;
}

/** With no limit, the stretch of a game that is slower all through would be the whole game. */
const LONGEST_SHARE = 0.1;

export function paceOf({ start, clicks }: Play, endMs: number): Pace {
  const pace = [start];
  for (const { timeMs, solved } of clicks) {
    if (solved > pace.at(-1)!.solved) pace.push({ timeMs, solved });
  }
  const last = pace.at(-1)!;
  return last.timeMs < endMs ? [...pace, { timeMs: endMs, solved: last.solved }] : pace;
}

/** Of the stretches that solve up to a tenth of the game's 3BV, the one that lost the most time. */
export function slowestStretch(pace: Pace, best?: Pace): Stretch | undefined {
  const ownMs = msPerBbbv(pace);
  if (!Number.isFinite(ownMs)) return undefined;
  const parMs = Math.min(ownMs, best ? msPerBbbv(best) : Infinity);
  const most = Math.ceil(LONGEST_SHARE * (pace.at(-1)!.solved - pace[0]!.solved));
  const behind = ({ timeMs, solved }: PacePoint): number => timeMs - solved * parMs;

  let slowest: Stretch | undefined;
  // From `first` on, the points that could begin a stretch, each further behind than the last.
  const starts: PacePoint[] = [];
  let first = 0;
  for (const to of pace) {
    // One move may solve more than the limit, and is a stretch all the same.
    while (first < starts.length - 1 && to.solved - starts[first]!.solved > most) first++;
    const from = starts[first] ?? to;
    const lostMs = Math.round(behind(to) - behind(from));
    if (lostMs > (slowest?.lostMs ?? 0)) {
      const solved = to.solved - from.solved;
      slowest = { fromMs: from.timeMs, toMs: to.timeMs, solved, lostMs };
    }
    while (starts.length > first && behind(starts.at(-1)!) >= behind(to)) starts.pop();
    starts.push(to);
  }
  return slowest;
}

function msPerBbbv(pace: Pace): number {
  const [first, last] = [pace[0]!, pace.at(-1)!];
  return (last.timeMs - first.timeMs) / (last.solved - first.solved);
}
