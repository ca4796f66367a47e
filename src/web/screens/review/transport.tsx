import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MessageId } from '../../../messages/message.ts';
import { formatCount, formatSeconds } from '../../platform/format.ts';
import { say } from '../../platform/language.ts';
import { Icon, IconButton, type IconName } from '../../ui/icon.tsx';
import { Graph, type GraphProps } from './graph.tsx';
import { KEYS, type Steering } from './keys.ts';
import { PaceKey } from './pace.tsx';
import { SPEEDS } from './playback.ts';
import './transport.css';

/** The timeline, and the buttons that move a replay along it. */
export function Transport({ pins, coaching, ...steering }: Steering & GraphProps): JSX.Element {
  const { playback } = steering;
  const { timeMs, durationMs, minesLeft } = playback.replay;
  const playing = playback.playing.value;
  const speed = playback.speed.value;
  const button = (icon: IconName, label: MessageId, key: string): JSX.Element => (
    <IconButton icon={icon} label={say(label)} onClick={() => KEYS[key]!(steering)} />
  );
  // A seek changes none of these.
  const toggle = useMemo(
    () => (playing ? button('pause', 'replay.pause', 'k') : button('play', 'replay.play', 'k')),
    [playback, playing],
  );
  const buttons = useMemo(
    () => (
      <>
        {button('start', 'replay.toStart', 'Home')}
        {button('back', 'replay.previous', 'ArrowLeft')}
        {button('forward', 'replay.next', 'ArrowRight')}
        {button('end', 'replay.toEnd', 'End')}
        <select
          aria-label={say('replay.speed')}
          value={speed}
          onChange={({ currentTarget }) => (playback.speed.value = Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option value={each}>{say('replay.times', { speed: each })}</option>
          ))}
        </select>
      </>
    ),
    [playback, speed],
  );
  return (
    <div class="transport" dir="ltr">
      {coaching && <PaceKey {...coaching} />}
      {toggle}
      <Graph playback={playback} pins={pins} coaching={coaching} />
      <div class="row">
        {buttons}
        <p class="readings">
          <span role="group" aria-label={say('replay.minesLeft')}>
            <Icon name="flag" /> {formatCount(minesLeft)}
          </span>
          <span role="group" aria-label={say('replay.clock')}>
            {formatSeconds(timeMs)} / {formatSeconds(durationMs)}
          </span>
        </p>
      </div>
    </div>
  );
}
