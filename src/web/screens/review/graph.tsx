// Progress over time, which is also the timeline. Time runs from the left in every language.

import type { CSSProperties, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { GameCoaching } from '../../../coach/coach.ts';
import { formatSeconds } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Mark } from './mark.tsx';
import { PaceLayer, solvedBy } from './pace.tsx';
import type { Playback } from './playback.ts';
import type { MarkKind } from './verdicts.ts';
import './graph.css';

/** A press within this many pixels of a mark goes to its move. */
const REACH = 8;
/** More would only lie on top of each other. The latest are kept, since a loss is the last. */
const MOST_MARKS = 400;

/** A mark on the timeline, which leads to just before an entry of the log. */
export interface Pin {
  readonly index: number;
  readonly timeMs: number;
  readonly mark: MarkKind;
}

export interface GraphProps {
  playback: Playback;
  pins: readonly Pin[];
  /** With this it is a graph of pace. */
  coaching?: GameCoaching;
}

export function Graph({ playback, pins, coaching }: GraphProps): JSX.Element {
  const { timeMs, durationMs } = playback.replay;
  const { solvedBbbv, bbbv } = playback.replay.metrics;
  const shareOf = (ms: number): number => (durationMs > 0 ? ms / durationMs : 1);
  const press = useRef<{ x: number } | undefined>(undefined);

  /** A drag goes through every moment, and only a click is drawn to the marks. */
  function follow({ currentTarget, clientX }: PointerEvent): void {
    if (!press.current) return;
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distanceTo = (pin: Pin): number => Math.abs(left + shareOf(pin.timeMs) * width - clientX);
    const isClick = Math.abs(clientX - press.current.x) <= REACH;
    if (!isClick) press.current.x = Infinity;
    const [nearest] = pins
      .filter((pin) => isClick && distanceTo(pin) <= REACH)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    if (nearest) playback.windToBefore(nearest.index);
    else playback.windToTime(Math.round(((clientX - left) / width) * durationMs));
  }

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    press.current = { x: event.clientX };
    // A finger may be about to scroll the page.
    if (event.pointerType !== 'touch') follow(event);
  }

  const { curves, marks } = useMemo(() => {
    const ceiling = Math.max(bbbv, solvedBy(coaching?.bestPace, durationMs), 1);
    const progress = playback.progress.map((share) => (share * bbbv) / ceiling);
    const place = (ms: number): CSSProperties => ({
      left: percent(shareOf(ms)),
      bottom: percent(progress[Math.round(shareOf(ms) * (progress.length - 1))]!),
    });
    return {
      curves: (
        <>
          {coaching && <PaceLayer {...{ coaching, durationMs, ceiling }} />}
          <Curve progress={progress} />
        </>
      ),
      marks: pins
        .slice(-MOST_MARKS)
        .map((pin) => <Mark kind={pin.mark} style={place(pin.timeMs)} />),
    };
  }, [playback, pins, coaching]);

  return (
    <div class="review-graph" dir="ltr">
      {curves}
      <div class="to-come" style={{ left: percent(shareOf(timeMs)) }} />
      <small aria-hidden="true">
        {coaching
          ? say('coach.solved', { solved: solvedBbbv, bbbv })
          : say('replay.cleared', { share: solvedBbbv / (bbbv || 1) })}
      </small>
      {marks}
      <input
        type="range"
        aria-label={say('replay.timeline')}
        aria-valuetext={say('replay.place', {
          seconds: formatSeconds(timeMs, 1),
          total: formatSeconds(durationMs, 1),
        })}
        max={durationMs}
        value={timeMs}
        onInput={({ currentTarget }) =>
          press.current ?? playback.windToTime(currentTarget.valueAsNumber)
        }
        onPointerDown={begin}
        onPointerMove={follow}
        onPointerUp={follow}
        onLostPointerCapture={() => (press.current = undefined)}
      />
    </div>
  );
}

function Curve({ progress }: { progress: readonly number[] }): JSX.Element {
  const width = progress.length - 1;
  const points = progress.map((share, x) => `${x},${1 - share}`).join(' ');
  return (
    <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,1 ${points} ${width},1`} />
      <polyline points={points} />
    </svg>
  );
}

function percent(share: number): string {
  return `${100 * share}%`;
}
