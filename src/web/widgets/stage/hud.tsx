import type { JSX } from 'preact';
import { useData } from '../../data/data.ts';
import { formatSeconds } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { useRenderAfter } from '../../ui/use-render-after.ts';
import { SevenSegment } from './seven-segment.tsx';

const TICK_MS = 100;

export function MinesLeft({ count }: { count: number }): JSX.Element {
  return (
    <div class="readout" role="group" aria-label={say('hud.minesLeft')}>
      <Reading icon="flag" text={String(count)} whole={count} />
    </div>
  );
}

interface TimerProps {
  /** The time on the game's clock, in milliseconds. */
  read: () => number;
  running: boolean;
  over: boolean;
}

export function Timer({ read, running, over }: TimerProps): JSX.Element {
  const shown = useData().settings.value.showClock || over;
  const timeMs = read();
  useRenderAfter(shown && running ? TICK_MS - (timeMs % TICK_MS) : undefined);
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
