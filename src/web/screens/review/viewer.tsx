import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../../core/record.ts';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useOpinions } from '../../data/use-opinions.ts';
import { say } from '../../platform/language.ts';
import { Segments } from '../../ui/segments.tsx';
import { MetricList } from '../../widgets/metrics/metric-list.tsx';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import { About } from './about.tsx';
import { KeyMoments } from './key-moments.tsx';
import { steerByKey } from './keys.ts';
import { MomentCard } from './moment.tsx';
import { Playback } from './playback.ts';
import { lastMoveOf, pointerOverlay } from './pointer.ts';
import { Summary } from './summary.tsx';
import { Transport } from './transport.tsx';
import { useMoment } from './use-moment.ts';
import { keyMomentsOf } from './verdicts.ts';

type Tab = 'summary' | 'metrics';

const TABS: readonly (readonly [Tab, MessageId])[] = [
  ['summary', 'review.tab.summary'],
  ['metrics', 'review.tab.metrics'],
];

interface ViewerProps {
  recording: Recording;
  /** Whether to begin by playing the game from its start. */
  plays: boolean;
  /** The entry of the log to stop before. By default that is the losing move, or else the end. */
  before?: number;
}

export function Viewer({ recording, plays, before }: ViewerProps): JSX.Element {
  const { settings } = useData();
  const { record } = recording;
  const playback = useMemo(() => new Playback(recording), [recording]);
  useLayoutEffect(() => {
    if (plays) playback.play();
    else playback.windToBefore(before ?? playback.ending.index);
    return () => playback.pause();
  }, [playback]);
  const { replay } = playback;

  const tab = useSignal<Tab>('summary');
  const isSummary = tab.value === 'summary';
  const answer = useEngine((tasks) => tasks.reviewGame(record), [recording]);
  const review = answer.result;
  const opinions = useOpinions(record, review?.moves);
  const moments = useMemo(() => (review ? keyMomentsOf(review) : []), [review]);
  const moment = useMoment(record, playback, isSummary ? review : undefined, opinions);
  const { position, subject, overlays } = moment;

  const board = useStudyBoard({
    name: say('replay.board'),
    scene: {
      position,
      edited: true,
      locked: true,
      subject,
      overlays: moment.move ? overlays : [...overlays, pointerOverlay(replay)],
    },
    purpose: moment.move ? 'reading' : 'watching',
    upright: settings.value.upright,
  });

  // A board that scrolls follows the play. Scrolling costs a layout, which any other is spared.
  const followed = board.viewport.overflows.value && !moment.move && lastMoveOf(replay)?.cell;
  useEffect(() => {
    if (typeof followed === 'number') board.bringIntoView([followed]);
  }, [followed]);

  // Where the board scrolls, the cell that was safe is shown too if there is room for both.
  useEffect(() => {
    if (subject !== undefined) board.bringIntoView([subject, moment.move?.best?.cell ?? subject]);
  }, [moment.move]);

  /** A loss is explained from just before its last move, but measured with it. */
  function choose(chosen: Tab): void {
    const { ending, playing } = playback;
    tab.value = chosen;
    if (!playing.value && playback.replay.index >= ending.index)
      playback.windToBefore(chosen === 'summary' ? ending.index : record.log.length);
  }

  // These do not follow the replay, and so are not drawn again in each of its frames.
  const tabs = useMemo(
    () => (
      <Segments
        label={say('review.tabs')}
        options={TABS.map(([value, label]) => ({ value, label: say(label) }))}
        value={tab.value}
        onChange={choose}
      />
    ),
    [tab.value],
  );
  const summary = useMemo(() => <Summary review={answer} playback={playback} />, [answer]);
  const about = useMemo(() => <About recording={recording} ending={playback.ending} />, [playback]);

  const notes: Record<Tab, () => JSX.Element> = {
    summary: () => (
      <MomentCard {...{ recording, playback, board, review, moment }} first={moments[0]} />
    ),
    metrics: () => <MetricList metrics={replay.metrics} />,
  };
  return (
    <Workbench
      title={say('review.title')}
      tabs={tabs}
      lead={summary}
      board={board}
      note={notes[tab.value]()}
      controls={<Transport playback={playback} board={board} moments={moments} />}
      about={about}
      onKeyDown={(event) => steerByKey({ playback, board }, event)}
    >
      {isSummary && moments.length > 0 && (
        <KeyMoments moments={moments} playback={playback} rematch={opinions.rematch} />
      )}
    </Workbench>
  );
}
