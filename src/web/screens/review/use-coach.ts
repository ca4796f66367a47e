// What the coach has to say and to draw at the place where a replay is.

import { useSignal } from '@preact/signals';
import { useMemo, useRef } from 'preact/hooks';
import type { Click } from '../../../coach/clicks.ts';
import type { GameCoaching } from '../../../coach/coach.ts';
import type { FindingKind } from '../../../coach/findings.ts';
import type { Lapse } from '../../../coach/lapses.ts';
import type { Recording } from '../../../core/record.ts';
import type { Overlay } from '../../board/overlay.ts';
import { useData } from '../../data/data.ts';
import { useEngine } from '../../data/use-engine.ts';
import { lapsesOverlay, legsOverlay, nextClickOverlay, trailOverlay } from './click-overlays.ts';
import type { Pin } from './graph.tsx';
import type { Playback } from './playback.ts';
import { markOfTopic, select, type Selection, type Topic } from './topics.ts';

export interface Coach {
  readonly coaching?: GameCoaching;
  /** Given if the coaching could not be worked out. */
  readonly retry?: () => void;
  readonly topic: Topic;
  /** Singles a topic out, and winds the replay to where it shows best. */
  readonly choose: (topic: FindingKind) => void;
  /** Like `choose`, but lets go of a topic that is chosen already. */
  readonly toggle: (topic: FindingKind) => void;
  readonly selection: Selection;
  /** The next click, while the replay rests before one, and what was wrong with it. */
  readonly click?: Click;
  readonly lapse?: Lapse;
  readonly showsTrail: boolean;
  readonly toggleTrail: () => void;
  readonly overlays: readonly Overlay[];
  readonly pins: readonly Pin[];
}

const NOTHING: Selection = { lapses: [], legs: [], clicks: [] };

/** @param isShown Whether the coach's tab is open. */
export function useCoach(recording: Recording, playback: Playback, isShown: boolean): Coach {
  const { playerId } = useData().settings.value;
  // Only a win leads with findings. The proof of a loss must not wait behind them.
  const isWanted = useRef(playback.ending.outcome === 'won');
  isWanted.current ||= isShown;
  const { result: coaching, retry } = useEngine(
    isWanted.current && ((tasks) => tasks.coach(recording, playerId)),
    [recording],
  );
  const chosen = useSignal<Topic>(undefined);
  const showsTrail = useSignal(false);
  const topic = chosen.value;
  const selection = useMemo(
    () => (coaching && isShown ? select(coaching, topic) : NOTHING),
    [coaching, topic, isShown],
  );

  const { position, index, timeMs, outcome } = playback.replay;
  const rests = isShown && outcome === 'unfinished' && !playback.playing.value;
  const click = rests ? coaching?.clicks.find((each) => each.index >= index) : undefined;
  const isLeg = click && selection.legs.includes(click);
  const lapse = click && !isLeg ? coaching?.lapses.find((each) => each.click === click) : undefined;
  const lastShown = click?.index ?? index - 1;
  const legs = useMemo(
    () => legsOverlay(position, coaching?.clicks ?? [], selection.legs),
    [selection],
  );
  const badges = useMemo(
    () => lapsesOverlay(selection.lapses.filter((each) => each.click.index <= lastShown)),
    [selection, lastShown],
  );
  const pins = useMemo(
    () => [
      ...selection.lapses.map(({ kind, click }) => ({ ...click, mark: markOfTopic(kind) })),
      // The stretch has a band of its own.
      ...(topic === 'slow-stretch' ? [] : selection.legs).map((leg) => ({
        ...leg,
        mark: 'slow' as const,
      })),
    ],
    [selection],
  );

  function choose(next: FindingKind): void {
    chosen.value = next;
    const [first] = select(coaching!, next).clicks;
    // The stretch is for watching. The rest are seen best all at once, on the finished board.
    if (next === 'slow-stretch' && first) playback.wind((replay) => replay.seek(first.index));
    else playback.windToTime(Infinity);
  }

  return {
    ...{ coaching, retry, topic, choose, selection, click, lapse, pins },
    toggle: (next) => (next === topic ? (chosen.value = undefined) : choose(next)),
    showsTrail: showsTrail.value,
    toggleTrail: () => (showsTrail.value = !showsTrail.value),
    overlays: [
      ...(isShown && showsTrail.value ? [trailOverlay(recording.track ?? [], timeMs)] : []),
      ...(click ? [nextClickOverlay(position, click, lapse?.others)] : []),
      legs,
      badges,
    ],
  };
}
