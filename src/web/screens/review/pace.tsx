// What the coach adds to the timeline: the player's best, and the stretch that lost the most.

import type { JSX } from 'preact';
import type { GameCoaching } from '../../../coach/coach.ts';
import type { Pace } from '../../../coach/pace.ts';
import { formatTime } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';

/** More would not show. */
const MOST_POINTS = 600;

interface PaceProps {
  coaching: GameCoaching;
  durationMs: number;
  /** The 3BV at the top of the graph. */
  ceiling: number;
}

export function PaceLayer({ coaching, durationMs, ceiling }: PaceProps): JSX.Element | null {
  const { stretch, bestPace } = coaching;
  if (durationMs === 0) return null;
  return (
    <svg
      class="pace"
      viewBox={`0 0 ${durationMs} ${ceiling}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {stretch && <rect x={stretch.fromMs} width={stretch.toMs - stretch.fromMs} height="100%" />}
      {bestPace && <polyline points={pointsOf(bestPace, ceiling)} />}
    </svg>
  );
}

/** Names the band and the dashed line. */
export function PaceKey({ stretch, bestPace, isBest }: GameCoaching): JSX.Element {
  return (
    <p class="pace-key">
      {stretch && <span class="stretch">{say('coach.slowStretch')}</span>}
      {bestPace && (
        <span class="best">
          {say('coach.best', {
            rank: isBest ? 'second' : 'first',
            time: formatTime(bestPace.at(-1)!.timeMs, 1),
          })}
        </span>
      )}
    </p>
  );
}

/** The most 3BV that the player's best had solved in this time. */
export function solvedBy(pace: Pace | undefined, timeMs: number): number {
  return pace?.findLast((point) => point.timeMs <= timeMs)?.solved ?? 0;
}

function pointsOf(pace: Pace, ceiling: number): string {
  const stride = Math.ceil(pace.length / MOST_POINTS);
  return pace
    .filter((_, at) => at % stride === 0 || at === pace.length - 1)
    .map(({ timeMs, solved }) => `${timeMs},${ceiling - solved}`)
    .join(' ');
}
