import { useUi } from '../../ui/context.ts';
import type { ComponentChildren, JSX } from 'preact';
import { describeCell } from '../../../core/grid.ts';
import { isMove } from '../../../core/record.ts';
import type { Replay } from '../../../core/replay.ts';
import { isPlain } from '../../platform/key-bindings.ts';
import { formatSeconds } from '../../platform/format.ts';
import { Icon, IconButton } from '../../ui/icon.tsx';
import type { Playback } from './playback.ts';
import './transport.css';

type Announce = (text: string) => void;

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The timeline and the buttons that move a replay. `children` are laid along the timeline. */
export function Transport({
  playback,
  children,
}: {
  playback: Playback;
  children?: ComponentChildren;
}): JSX.Element {
  const { announce } = useUi();
  const { timeMs, durationMs, minesLeft } = playback.replay;
  const playing = playback.playing.value;
  const press = (key: string) => () => KEYS[key]!(playback, announce);
  return (
    <>
      <div class="timeline">
        {children}
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${formatSeconds(timeMs, 1)} of ${formatSeconds(durationMs, 1)} seconds`}
          max={durationMs}
          value={timeMs}
          onInput={({ currentTarget }) =>
            playback.wind((replay) => replay.seekTime(currentTarget.valueAsNumber))
          }
        />
      </div>
      <div class="row transport">
        <IconButton icon="start" label="To the start" onClick={press('Home')} />
        <IconButton icon="back" label="Previous move" onClick={press('ArrowLeft')} />
        <IconButton
          data-first
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause the replay' : 'Play'}
          onClick={press('k')}
        />
        <IconButton icon="forward" label="Next move" onClick={press('ArrowRight')} />
        <IconButton icon="end" label="To the end" onClick={press('End')} />
        <select
          aria-label="Speed"
          value={playback.speed.value}
          onChange={({ currentTarget }) => (playback.speed.value = Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option value={speed}>{speed}×</option>
          ))}
        </select>
        <p class="readings">
          <span role="group" aria-label="Mines not flagged">
            <Icon name="flag" /> {minesLeft}
          </span>
          <span role="group" aria-label="Replay clock">
            <Icon name="clock" /> {formatSeconds(timeMs)} / {formatSeconds(durationMs)}
          </span>
        </p>
      </div>
    </>
  );
}

const KEYS: Partial<Record<string, (playback: Playback, announce: Announce) => void>> = {
  ' ': (playback) => playback.toggle(),
  k: (playback) => playback.toggle(),
  ArrowLeft: (playback, announce) => announce(step(playback, -1)),
  ArrowRight: (playback, announce) => announce(step(playback, 1)),
  ',': (playback, announce) => announce(step(playback, -1)),
  '.': (playback, announce) => announce(step(playback, 1)),
  '<': (playback) => changeSpeed(playback, -1),
  '>': (playback) => changeSpeed(playback, 1),
  Home: (playback) => playback.wind((replay) => replay.seek(0)),
  End: (playback) => playback.wind((replay) => replay.seekTime(Infinity)),
};

/** The board keeps the keys that move its cursor, and a button the space that presses it. */
export function steerByKey(playback: Playback, announce: Announce, event: KeyboardEvent): void {
  const act = KEYS[event.key];
  const owners =
    event.key === ' '
      ? 'button, select, [type=checkbox]'
      : event.key.length > 1
        ? '.board, select'
        : 'select';
  if (!act || !isPlain(event) || (event.target as Element).closest(owners)) return;
  event.preventDefault();
  act(playback, announce);
}

/** Returns what to tell a screen reader. */
function step(playback: Playback, direction: 1 | -1): string {
  playback.wind((replay) => replay.step(direction));
  return describeLastMove(playback.replay);
}

function changeSpeed({ speed }: Playback, direction: 1 | -1): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + direction] ?? speed.value;
}

function describeLastMove({ log, index, position, outcome }: Replay): string {
  const entry = log[index - 1];
  if (!entry) return 'Start of the game';
  const place =
    isMove(entry) && entry.cell !== undefined ? ` ${describeCell(position, entry.cell)}` : '';
  const ending = outcome === 'unfinished' ? '' : `. Game ${outcome}`;
  return `${formatSeconds(entry.timeMs, 2)} seconds: ${entry.kind}${place}${ending}`;
}
