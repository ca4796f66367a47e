// From a recording to mouse events that play the same game in another program.

import type { GameState } from '../../core/game-state.ts';
import type { Layout } from '../../core/layout.ts';
import type { MoveKind } from '../../core/move.ts';
import { isMove, type Entry, type Recording } from '../../core/record.ts';
import type { Track } from '../../core/track.ts';
import { message, type Message } from '../../messages/message.ts';
import type { Fairness } from '../modes.ts';
import {
  addEvent,
  cellUnder,
  centreOf,
  outsideOf,
  type EventKind,
  type MouseEvent,
  type MouseGame,
  type Pixel,
} from './events.ts';
import { plainLog } from './plain-log.ts';
import { playEvents } from './play-events.ts';
import { eventsFromSamples } from './samples.ts';

export interface Exported extends MouseGame {
  /** The game that the recording leads to. */
  readonly game: GameState;
  readonly timeMs: number;
  readonly fairness: Fairness;
  readonly losses: readonly Message[];
}

const GESTURES: Record<MoveKind, readonly EventKind[]> = {
  open: ['lc', 'lr'],
  mark: ['rc', 'rr'],
  chord: ['lc', 'rc', 'lr', 'rr'],
};

export function exportEvents(
  recording: Recording,
  layout: Layout,
  allowQuestions: boolean,
): Exported {
  const { header } = recording.record;
  const plain = plainLog(recording, layout, allowQuestions);
  const { game, timeMs } = plain;
  const { questionMarks, log } = splitOptions(plain.log);
  const losses = [...plain.losses];
  const track = (recording.track ?? []).filter((sample) => sample.timeMs <= timeMs);

  // The real presses are best, but the track is only for display: the log has the last word.
  let events = eventsFromSamples(track);
  if (!sameLog(splitOptions(playEvents({ layout, events, questionMarks }).log).log, log)) {
    events = eventsFromLog(layout, log, track);
    if (track.some(({ buttons }) => buttons !== 0)) {
      losses.push(message('loss.presses'));
    }
  }
  const last = events.at(-1) ?? { timeMs: 0, ...outsideOf(layout) };
  if (last.timeMs < timeMs) addEvent(events, 'mv', timeMs, last.x, last.y);

  const keepsDeal = header.deal === 'unknown' || header.deal === 'no-guess';
  if (!keepsDeal || header.device !== 'mouse' || header.start !== undefined) {
    losses.push(message('loss.header'));
  }
  // No other format can say that a board was picked for its 3BV, so it must not pass for any board.
  if (header.bbbvRange) losses.push(message('loss.range'));
  const fairness =
    header.origin === 'known' || header.bbbvRange ? 'UPK' : game.ranked ? 'Classic' : 'Cheat';
  return { layout, events, questionMarks, game, timeMs, fairness, losses };
}

/**
 * The option as it is at the first move belongs in a file's header. After that a file can only
 * toggle it, so the entries that do not change it are dropped.
 */
function splitOptions(log: readonly Entry[]): { questionMarks: boolean; log: readonly Entry[] } {
  const rest: Entry[] = [];
  let atStart = false;
  let now = false;
  for (const entry of log) {
    if (entry.kind !== 'questions') {
      rest.push(entry);
      continue;
    }
    if (rest.length === 0) atStart = entry.on;
    else if (entry.on !== now) rest.push(entry);
    now = entry.on;
  }
  return { questionMarks: atStart, log: rest };
}

function sameLog(a: readonly Entry[], b: readonly Entry[]): boolean {
  const cellOf = (entry: Entry): number | undefined => (isMove(entry) ? entry.cell : undefined);
  const same = (entry: Entry, other: Entry): boolean =>
    entry.kind === other.kind && entry.timeMs === other.timeMs && cellOf(entry) === cellOf(other);
  return a.length === b.length && a.every((entry, index) => same(entry, b[index]!));
}

/** A made-up gesture for each move, with the pointer's real way between them. */
function eventsFromLog(layout: Layout, log: readonly Entry[], track: Track): MouseEvent[] {
  const events: MouseEvent[] = [];
  let pointer = outsideOf(layout);
  let sampled = 0;

  const moveTo = (pixel: Pixel, timeMs: number): void => {
    if (pixel.x !== pointer.x || pixel.y !== pointer.y)
      addEvent(events, 'mv', timeMs, pixel.x, pixel.y);
    pointer = pixel;
  };
  const followTrack = (untilMs: number): void => {
    for (let next = track[sampled]; next && next.timeMs <= untilMs; next = track[++sampled]) {
      moveTo(next, next.timeMs);
    }
  };

  for (const entry of log) {
    const { timeMs } = entry;
    followTrack(timeMs);
    if (isMove(entry)) {
      if (cellUnder(layout, pointer) !== entry.cell) {
        moveTo(entry.cell === undefined ? outsideOf(layout) : centreOf(layout, entry.cell), timeMs);
      }
      for (const kind of GESTURES[entry.kind]) addEvent(events, kind, timeMs, pointer.x, pointer.y);
    } else {
      addEvent(events, 'mt', timeMs, pointer.x, pointer.y);
    }
  }
  followTrack(Infinity);
  return events;
}
