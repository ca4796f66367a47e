// How much Surefoot takes from outside. Each limit is far above what players bring, and is checked
// before the memory is spent. docs/formats.md lists them.

import type { GameView } from '../core/game-state.ts';
import { InputError } from '../core/input-error.ts';
import type { Entry } from '../core/record.ts';
import { message, type Message, type MessageId } from '../messages/message.ts';

const MEGABYTE = 2 ** 20;
const YEAR_MS = 365 * 24 * 3_600_000;

interface Limit {
  readonly most: number;
  readonly refusal: Message;
}

function limit(amount: number, refusal: MessageId, unit = 1): Limit {
  return { most: amount * unit, refusal: message(refusal, { limit: amount }) };
}

export const INPUT_LIMITS = {
  /** A quarter of an hour of play takes 0.3 MB. A line of a backup may be as long. */
  file: limit(32, 'error.limit.file', MEGABYTE),
  /** Room for 300,000 Expert wins. */
  backup: limit(4000, 'error.limit.backup', MEGABYTE),
  /** A position of the largest board takes half of this. */
  link: limit(2_000_000, 'error.limit.link'),
  /** Text that is searched for a link. */
  pasted: limit(2_000_000, 'error.limit.link'),
  /** A position in no set format, which is tried in many ways. Expert in emoji takes 3,000. */
  typed: limit(300_000, 'error.limit.link'),
  lines: limit(200_000, 'error.limit.lines'),
  nesting: limit(32, 'error.limit.nesting'),
  moves: limit(1_000_000, 'error.limit.moves'),
  /** Also for the samples of a track: ten hours of a mouse that never rests. */
  events: limit(1_000_000, 'error.limit.events'),
  /** Without this, a small file could open and cover a vast board without end. */
  undone: limit(10_000_000, 'error.limit.undone'),
  time: limit(10, 'error.limit.time', YEAR_MS),
  recordedName: limit(1000, 'error.limit.name'),
};

/** Of a player or a save. A name inside a recording may be longer, since it is only shown. */
export const LONGEST_NAME = 60;

export function checkLimit(name: keyof typeof INPUT_LIMITS, amount: number): void {
  const { most, refusal } = INPUT_LIMITS[name];
  if (amount > most) throw new InputError(name === 'link' ? 'link' : 'file', name, refusal);
}

/** Whether a file of this game would be refused. */
export function isPastLimits({ log, timeMs, cellsUndone }: GameView): boolean {
  const { time, undone, moves } = INPUT_LIMITS;
  return log.length > moves.most || timeMs > time.most || cellsUndone > undone.most;
}

/** Room for the aid that lets a game's mines out, and for abandoning it. */
const CLOSING_ENTRIES = 2;

/**
 * Why a running game must not log `entry`: it could not be read back. An unfinished game can always
 * be abandoned, and a ranked one take an aid, at the time of its last entry.
 */
export function limitPassedBy(entry: Entry, game: GameView): Message | undefined {
  const { time, undone, moves } = INPUT_LIMITS;
  if (entry.timeMs > time.most) return message('error.stop.time', time.refusal.values);
  if (entry.kind === 'undo' && game.cellsUndone + game.cellsToUndo > undone.most) {
    return message('error.stop.undone', undone.refusal.values);
  }
  const closes = entry.kind === 'abandon' || (entry.kind === 'aid' && game.ranked);
  const isFull = !closes && game.log.length >= moves.most - CLOSING_ENTRIES;
  return isFull ? message('error.stop.moves', moves.refusal.values) : undefined;
}
