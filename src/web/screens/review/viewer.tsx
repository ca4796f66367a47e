import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { departureAt } from '../../../coach/departure.ts';
import type { FindingKind } from '../../../coach/findings.ts';
import type { Recording } from '../../../core/record.ts';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { useEngine } from '../../data/use-engine.ts';
import { useOpinions } from '../../data/use-opinions.ts';
import { say } from '../../platform/language.ts';
import { Segments } from '../../ui/segments.tsx';
import { cellsToShow } from '../../widgets/proof/stepper.tsx';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Workbench } from '../../widgets/workbench/workbench.tsx';
import { About } from './about.tsx';
import { Accounts } from './accounts.tsx';
import { CheaperWay } from './cheaper-way.tsx';
import { ClickCard } from './click-card.tsx';
import { CoachLead, Findings } from './findings.tsx';
import { KeyMoments } from './key-moments.tsx';
import { steerByKey } from './keys.ts';
import { MetricList } from './metric-list.tsx';
import { MomentCard } from './moment.tsx';
import { Playback } from './playback.ts';
import { lastMoveOf, pointerOverlay } from './pointer.ts';
import { Summary } from './summary.tsx';
import { Transport } from './transport.tsx';
import { useCoach } from './use-coach.ts';
import { useMoment } from './use-moment.ts';
import { TABS, usePlace, type Tab } from './use-place.ts';
import { keyMomentsOf } from './verdicts.ts';

const TAB_NAMES: Record<Tab, MessageId> = {
  summary: 'review.tab.summary',
  coach: 'coach.tab',
  metrics: 'review.tab.metrics',
};

/** The parts of the workbench that differ from tab to tab. */
interface Page {
  readonly lead: ComponentChildren;
  readonly note: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Viewer({ recording }: { recording: Recording }): JSX.Element {
  const { settings } = useData();
  const { record } = recording;
  const playback = useMemo(() => new Playback(recording), [recording]);
  const place = usePlace();
  const { tab } = place;
  /** A loss is explained from just before its last move, but measured with it. */
  const endFor = (shown: Tab): number =>
    shown === 'summary' ? playback.ending.index : record.log.length;
  useLayoutEffect(() => {
    if (place.plays) playback.play();
    else playback.windToBefore(place.before ?? endFor(tab));
    return () => playback.pause();
  }, [playback]);
  const { replay } = playback;

  const isSummary = tab === 'summary';
  const answer = useEngine((tasks) => tasks.reviewGame(record), [recording]);
  const review = answer.result;
  const opinions = useOpinions(record, review?.moves);
  const moments = useMemo(() => (review ? keyMomentsOf(review) : []), [review]);
  const moment = useMoment(record, playback, isSummary ? review : undefined, opinions);
  const isCoach = tab === 'coach';
  const coach = useCoach(recording, playback, isCoach);
  const { coaching } = coach;
  const departure = useMemo(
    () => (place.cheaper === undefined ? undefined : departureAt(record, place.cheaper)),
    [place.cheaper],
  );
  const { position, subject, stepping } = moment;
  const overlays = isCoach ? coach.overlays : moment.overlays;
  // The first step compares the move with a better cell, which may be far from it.
  const step = stepping.steps[stepping.index];
  const [better] = (stepping.index === 0 && (step?.marks.safe ?? step?.marks.safer)) || [];

  const board = useStudyBoard({
    name: say('replay.board'),
    scene: {
      position,
      edited: true,
      locked: true,
      subject,
      overlays: (moment.move ?? coach.click) ? overlays : [...overlays, pointerOverlay(replay)],
    },
    purpose: (moment.move ?? coach.lapse) ? 'reading' : 'watching',
    upright: settings.value.upright,
    together: moment.move && better !== undefined ? [moment.move.cell, better] : undefined,
  });

  // A board that scrolls follows the play.
  const followed =
    board.viewport.overflows.value && !moment.move && !coach.click && lastMoveOf(replay)?.cell;
  useEffect(() => {
    if (typeof followed === 'number') board.bringIntoView([followed]);
  }, [followed]);

  // After the layout, since the size of the cells can change from step to step.
  useEffect(() => {
    if (step) board.bringIntoView(cellsToShow(step));
  }, [moment.move, stepping.index]);

  function choose(chosen: Tab): void {
    const { ending, playing } = playback;
    place.showTab(chosen);
    if (!playing.value && playback.replay.index >= ending.index)
      playback.windToBefore(endFor(chosen));
  }

  function openFinding(kind: FindingKind): void {
    place.showTab('coach');
    coach.choose(kind);
  }

  function showCheaperWay(click = coaching?.clicks[0]): void {
    playback.pause();
    place.showCheaperWay(click!.index);
  }

  // These do not follow the replay, and so are not drawn again in each of its frames.
  const tabs = useMemo(
    () => (
      <Segments
        label={say('review.tabs')}
        options={TABS.map((value) => ({ value, label: say(TAB_NAMES[value]) }))}
        value={tab}
        onChange={choose}
      />
    ),
    [tab],
  );
  const summary = useMemo(() => <Summary review={answer} playback={playback} />, [answer]);
  const about = useMemo(() => <About recording={recording} ending={playback.ending} />, [playback]);

  const pins = useMemo(() => moments.map(({ move, mark }) => ({ ...move, mark })), [moments]);
  // A loss has its verdict to tell, and leaves speed to the coach's own tab.
  const findings = playback.ending.outcome === 'won' && !!coaching?.findings.length && (
    <Findings findings={coaching.findings} onChoose={openFinding} />
  );

  if (departure) return <CheaperWay {...departure} onClose={place.leaveCheaperWay} />;

  const pages: Record<Tab, () => Page> = {
    summary: () => ({
      lead: summary,
      note: (
        <MomentCard
          {...{ recording, playback, board, review, moment, findings }}
          first={moments[0]}
        />
      ),
      children: moments.length > 0 && (
        <KeyMoments moments={moments} playback={playback} rematch={opinions.rematch} />
      ),
    }),
    coach: () => ({
      lead: <CoachLead coach={coach} />,
      note: coaching && (
        <ClickCard
          {...{ coach, coaching, playback, board }}
          hasTrack={coaching.gaps.some(({ split }) => split)}
          onCheaperWay={record.layout && coaching.clicks.length > 0 ? showCheaperWay : undefined}
        />
      ),
      children: coaching && <Accounts coach={coach} coaching={coaching} playback={playback} />,
    }),
    metrics: () => ({ lead: summary, note: <MetricList metrics={replay.metrics} /> }),
  };
  const graph = isCoach ? { pins: coach.pins, coaching } : { pins };
  return (
    <Workbench
      title={say('review.title')}
      tabs={tabs}
      board={board}
      controls={<Transport playback={playback} board={board} {...graph} />}
      about={about}
      onKeyDown={(event) => steerByKey({ playback, board }, event)}
      {...pages[tab]()}
    />
  );
}
