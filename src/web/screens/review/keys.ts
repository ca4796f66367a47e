// The keys that steer a replay. Its buttons do what their keys do.

import { isMove, type Entry } from '../../../core/record.ts';
import type { Replay } from '../../../core/replay.ts';
import type { Board } from '../../board/board.ts';
import { formatSeconds } from '../../platform/format.ts';
import { isPlain } from '../../platform/key-bindings.ts';
import { say } from '../../platform/language.ts';
import { SPEEDS, type Playback } from './playback.ts';

export interface Steering {
  readonly playback: Playback;
  /** It names the cells as it shows them, and speaks to a screen reader. */
  readonly board: Board;
}

export const KEYS: Partial<Record<string, (steering: Steering) => void>> = {
  ' ': ({ playback }) => playback.toggle(),
  k: ({ playback }) => playback.toggle(),
  ArrowLeft: (steering) => step(steering, -1),
  ArrowRight: (steering) => step(steering, 1),
  ArrowDown: (steering) => step(steering, -1),
  ArrowUp: (steering) => step(steering, 1),
  ',': (steering) => step(steering, -1),
  '.': (steering) => step(steering, 1),
  '<': ({ playback }) => changeSpeed(playback, -1),
  '>': ({ playback }) => changeSpeed(playback, 1),
  Home: ({ playback }) => playback.wind((replay) => replay.seek(0)),
  End: ({ playback }) => playback.windToTime(Infinity),
};

export function steerByKey(steering: Steering, event: KeyboardEvent): void {
  const act = KEYS[event.key];
  if (!act || !isPlain(event) || isTaken(event.key, event.target as Element)) return;
  event.preventDefault();
  act(steering);
}

/** Whether the focused element has its own use for a key. Up and Down scroll, but for the slider. */
export function isTaken(key: string, target: Element): boolean {
  if (key === 'ArrowUp' || key === 'ArrowDown') return !target.matches('[type=range]');
  if (key === ' ') return target.matches('button, select');
  return target.closest(key.length > 1 ? '.board, select, [type=radio]' : 'select') !== null;
}

function step({ playback, board }: Steering, direction: 1 | -1): void {
  playback.wind((replay) => replay.step(direction));
  board.say(describeLastEntry(playback.replay, board));
}

function changeSpeed({ speed }: Playback, direction: 1 | -1): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + direction] ?? speed.value;
}

function describeLastEntry({ log, index, outcome }: Replay, { orientation }: Board): string {
  const entry: Entry | undefined = log[index - 1];
  if (!entry) return say('replay.atStart');
  const values = { seconds: formatSeconds(entry.timeMs, 2), kind: entry.kind, outcome };
  if (!isMove(entry) || entry.cell === undefined) return say('replay.entry', values);
  return say('replay.move', { ...values, cell: orientation.nameOf(entry.cell) });
}
