import { useData } from '../../data/data.ts';
import { useUi } from '../../ui/context.ts';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../../core/record.ts';
import { useBoard } from '../../board/board-view.tsx';
import { useEngine } from '../../data/use-engine.ts';
import { MetricList } from '../../widgets/metrics/metric-list.tsx';
import { useMoment } from './moment.tsx';
import { Story, TimelineMarks } from './story.tsx';
import { useOpinions } from '../../data/use-opinions.ts';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import { About } from './about.tsx';
import { Playback } from './playback.ts';
import { pointerOverlay } from './pointer.ts';
import { steerByKey, Transport } from './transport.tsx';

interface Opening {
  /** Whether to begin with the review, at rest, rather than by playing. */
  readonly review?: boolean;
  /** The entry of the log to stop before. */
  readonly before?: number;
}

export function Viewer({
  recording,
  review: atReview = false,
  before,
}: Opening & { recording: Recording }): JSX.Element {
  const { announce } = useUi();
  const { wholeBoardOptions } = useData();
  const playback = useMemo(() => new Playback(recording), [recording]);
  useLayoutEffect(() => {
    if (atReview) playback.windToBefore(before ?? recording.record.log.length);
    else playback.play();
    return () => playback.pause();
  }, [playback]);
  const { replay } = playback;
  const reviewing = useSignal(atReview);
  const review = useEngine((tasks) => tasks.reviewGame(recording.record), [recording]);
  const opinions = useOpinions(recording.record, review?.moves);
  const moment = useMoment(recording, playback, reviewing.value ? review : undefined, opinions);
  const { subject, overlays } = moment;
  const board = useBoard({
    name: 'Replay board',
    scene: {
      position: replay.position,
      locked: true,
      subject,
      overlays: subject === undefined ? [...overlays, pointerOverlay(replay)] : overlays,
    },
    // A proof needs cells that can be read, even if a phone then shows only part of the board.
    options: { ...wholeBoardOptions.value, fit: subject === undefined },
  });

  const tab = (label: string, isReview: boolean): JSX.Element => (
    <button
      type="button"
      aria-pressed={reviewing.value === isReview}
      onClick={() => (reviewing.value = isReview)}
    >
      {label}
    </button>
  );
  return (
    <Workbench
      title="Review"
      board={board}
      controls={
        <Transport playback={playback}>
          {review && <TimelineMarks review={review} durationMs={replay.durationMs} />}
        </Transport>
      }
      onKeyDown={(event) => steerByKey(playback, announce, event)}
    >
      <About recording={recording}>
        <div class="row tabs">
          {tab('Review', true)}
          {tab('Metrics', false)}
        </div>
        {!reviewing.value ? (
          <MetricList metrics={replay.metrics} />
        ) : review ? (
          <Story rematch={opinions.rematch} review={review} playback={playback} board={board}>
            {moment.view?.(board)}
          </Story>
        ) : (
          <p>Reviewing…</p>
        )}
      </About>
    </Workbench>
  );
}
