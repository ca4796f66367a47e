import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useData } from '../../data/data.ts';
import { formatSeconds } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { usePlay } from '../../session/play-area.ts';
import { useCommands } from '../../ui/commands.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Face, type Mood } from './face.tsx';
import { SevenSegment } from './seven-segment.tsx';

const TICK_MS = 100;

/** The counter, the face and the clock. */
export function Hud(): JSX.Element {
  const { minesLeft } = usePlay();
  return (
    <div class="hud">
      <div class="readout" role="group" aria-label={say('hud.minesLeft')}>
        <Reading icon="flag" text={String(minesLeft)} whole={minesLeft} />
      </div>
      <FaceButton />
      <Timer />
    </div>
  );
}

function FaceButton(): JSX.Element {
  const commands = useCommands();
  const mood = useMood();
  return (
    <button
      type="button"
      class="face"
      aria-label={say('command.newGame')}
      title={say('hud.withKey', { command: say('command.newGame'), key: 'F2' })}
      onClick={commands.newGame.run}
    >
      <Face mood={mood} />
    </button>
  );
}

function useMood(): Mood {
  const { controller, board } = usePlay();
  const { outcome, paused } = controller.session.game;
  if (outcome === 'won' || outcome === 'lost') return outcome;
  if (paused) return 'paused';
  return board.pressing.value ? 'pressing' : 'playing';
}

function Timer(): JSX.Element {
  const { settings } = useData();
  const { controller } = usePlay();
  const playing = controller.session;
  const { over } = playing.game;
  const shown = settings.value.showClock || over;
  const timeMs = playing.timeMs();
  useRenderAfter(shown && playing.running ? TICK_MS - (timeMs % TICK_MS) : undefined);
  return (
    <div class="readout" role="timer" aria-label={say('hud.time')}>
      {shown ? (
        <Reading
          icon="clock"
          text={formatSeconds(timeMs, over ? 3 : 1)}
          whole={Math.floor(timeMs / 1000)}
        />
      ) : (
        <Icon name="clock" />
      )}
    </div>
  );
}

function useRenderAfter(delayMs: number | undefined): void {
  const ticks = useSignal(0);
  const tick = ticks.value;
  useLayoutEffect(() => {
    if (delayMs === undefined) return undefined;
    const timer = setTimeout(() => (ticks.value = tick + 1), delayMs);
    return () => clearTimeout(timer);
  });
}

function Reading({
  icon,
  text,
  whole,
}: {
  icon: IconName;
  text: string;
  whole: number;
}): JSX.Element {
  const { isClassic } = useData();
  return (
    <>
      {isClassic.value ? <SevenSegment value={whole} /> : <Icon name={icon} />}
      <span class={isClassic.value ? 'unseen' : undefined}>{text}</span>
    </>
  );
}
