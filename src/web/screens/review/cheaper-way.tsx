// A short solution of the same board, a click at a time.

import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Departure } from '../../../coach/departure.ts';
import type { Move } from '../../../core/move.ts';
import { Tile, tileAt, type Position } from '../../../core/position.ts';
import { Replay } from '../../../core/replay.ts';
import type { MessageId } from '../../../messages/message.ts';
import { useData } from '../../data/data.ts';
import { useEngine } from '../../data/use-engine.ts';
import { isPlain } from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { IconButton, type IconName } from '../../ui/icon.tsx';
import { Failure } from '../../widgets/failure.tsx';
import { useStudyBoard } from '../../widgets/workbench/use-study-board.ts';
import { Headline, Workbench } from '../../widgets/workbench/workbench.tsx';
import { nextClickOverlay } from './click-overlays.ts';
import { isTaken } from './keys.ts';
import './cheaper-way.css';

const STEP_MS = 700;

interface CheaperWayProps extends Departure {
  onClose: () => void;
}

/** The search runs for as long as this is shown, so closing it cancels. */
export function CheaperWay({ soFar, ownClicks, onClose }: CheaperWayProps): JSX.Element {
  const { settings } = useData();
  const { result: way, retry } = useEngine((tasks) => tasks.cheaperWayFrom(soFar), [soFar]);
  const replay = useMemo(() => {
    const timeMs = soFar.log.at(-1)?.timeMs ?? 0;
    const log = [...soFar.log, ...(way ?? []).map((move) => ({ ...move, timeMs }))];
    return new Replay({ record: { ...soFar, log } });
  }, [soFar, way]);
  const steps = way?.length ?? 0;
  const { step, playing, goTo, toggle } = useSteps(steps);

  const solvedAfter = (made: number): number => {
    replay.seek(soFar.log.length + made);
    return replay.metrics.solvedBbbv;
  };
  // In this order, which leaves the replay at the step that is shown.
  const gained = solvedAfter(step + 1) - solvedAfter(step);
  const move = way?.[step];
  const { position } = replay;
  const board = useStudyBoard({
    name: say('cheaper.title'),
    scene: {
      position,
      edited: true,
      locked: true,
      subject: move?.cell,
      overlays: move ? [nextClickOverlay(position, move)] : [],
    },
    purpose: playing ? 'watching' : 'reading',
    upright: settings.value.upright,
  });

  const place = say(move ? 'coach.click' : 'cheaper.cleared', { number: step + 1, count: steps });
  const caption = move && say('cheaper.move', { kind: kindOf(position, move), gained });
  const cell = move && board.orientation.nameOf(move.cell);
  const spoken = cell ? say('cheaper.spoken', { place, caption: caption!, cell }) : place;
  useEffect(() => {
    // The slider speaks for itself.
    if (way && !playing && !document.activeElement?.matches('[type=range]')) board.say(spoken);
  }, [way, step, playing]);

  const keys: Partial<Record<string, () => void>> = {
    ' ': toggle,
    k: toggle,
    ArrowLeft: () => goTo(step - 1),
    ArrowRight: () => goTo(step + 1),
    Home: () => goTo(0),
    End: () => goTo(steps),
    Escape: onClose,
  };
  function onKeyDown(event: KeyboardEvent): void {
    const act = keys[event.key];
    if (!act || !isPlain(event)) return;
    if (act !== onClose && isTaken(event.key, event.target as Element)) return;
    event.preventDefault();
    act();
  }
  const button = (icon: IconName, label: MessageId, key: string): JSX.Element => (
    <IconButton icon={icon} label={say(label)} aria-disabled={!way} onClick={keys[key]!} />
  );

  return (
    <Workbench
      title={say('cheaper.title')}
      lead={
        <div class="cheaper-lead">
          {retry ? <Failure retry={retry} /> : <Count clicks={way?.length} own={ownClicks} />}
          <button type="button" onClick={onClose}>
            {say(way || retry ? 'cheaper.back' : 'action.cancel')}
          </button>
          <p>{say('cheaper.caveat')}</p>
        </div>
      }
      board={board}
      note={
        way && (
          <section class="cheaper-step" aria-label={say('review.thisMove')}>
            <h3>{place}</h3>
            <p>{caption}</p>
          </section>
        )
      }
      controls={
        <div class="transport" dir="ltr">
          {playing ? button('pause', 'replay.pause', 'k') : button('play', 'replay.play', 'k')}
          <input
            type="range"
            aria-label={say('replay.timeline')}
            aria-valuetext={way && spoken}
            max={steps}
            value={step}
            onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
          />
          <div class="row">
            {button('start', 'replay.toStart', 'Home')}
            {button('back', 'replay.previous', 'ArrowLeft')}
            {button('forward', 'replay.next', 'ArrowRight')}
            {button('end', 'replay.toEnd', 'End')}
            <p class="readings">
              {say('coach.solved', {
                solved: replay.metrics.solvedBbbv,
                bbbv: replay.metrics.bbbv,
              })}
            </p>
          </div>
        </div>
      }
      onKeyDown={onKeyDown}
    />
  );
}

function kindOf(position: Position, { kind, cell }: Required<Move>): string {
  if (kind !== 'mark') return kind;
  return tileAt(position, cell) === Tile.hidden ? 'flag' : 'unflag';
}

function Count({ clicks, own }: { clicks?: number; own?: number }): JSX.Element {
  if (clicks === undefined) return <Headline>{say('cheaper.searching')}</Headline>;
  return (
    <Headline detail={own !== undefined && say('cheaper.own', { count: own })}>
      {say('coach.clicks', { count: clicks })}
    </Headline>
  );
}

interface Steps {
  /** How many clicks have been made. */
  readonly step: number;
  readonly playing: boolean;
  readonly goTo: (step: number) => void;
  readonly toggle: () => void;
}

function useSteps(steps: number): Steps {
  const [{ step, playing }, set] = useState({ step: 0, playing: false });
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => set({ step: step + 1, playing: step + 1 < steps }), STEP_MS);
    return () => clearTimeout(timer);
  }, [step, playing]);
  return {
    step,
    playing,
    goTo: (to) => set({ step: Math.min(Math.max(to, 0), steps), playing: false }),
    toggle: () => set({ step: step < steps ? step : 0, playing: !playing && steps > 0 }),
  };
}
