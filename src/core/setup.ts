// A game can begin in the middle. The entries that lead there are its setup, and nobody's play.

import { GameState } from './game-state.ts';
import { isMove, type Entry, type GameRecord } from './record.ts';

/** How many entries at the start of a log only set the position up. */
export function setupLength(record: GameRecord): number {
  return record.log.findLastIndex(({ kind }) => kind === 'setup') + 1 || unmarkedSetup(record);
}

/**
 * A practice game that goes on from just before the entry at `index`, where the game must be
 * unfinished. It needs an id of its own.
 *
 * @param timeMs The clock at that moment, if it is later than the entry before.
 */
export function tryAgainFrom(record: GameRecord, index: number, timeMs = 0): GameRecord {
  const header = { ...record.header, origin: 'known' } as const;
  const log = record.log.slice(0, index);
  const soFar = new GameState({ ...record, log });
  if (!soFar.started) {
    return { ...record, header: { ...header, start: new GameState(record).safeStart }, log };
  }
  const setup = { kind: 'setup', timeMs: Math.max(timeMs, soFar.timeMs) } as const;
  return { ...record, header, log: [...log, setup] };
}

/**
 * Release 1.0.0 left the setup of a reopened position unmarked. It is known by its shape, which no
 * hand makes: flags and then several opens, each in reading order, all before the clock has moved.
 */
function unmarkedSetup({ header, log }: GameRecord): number {
  if (header.origin !== 'known' || header.deal !== 'unknown') return 0;
  // A log whose clock never moves is a program's play.
  const clockMoves = log.findIndex(({ timeMs }) => timeMs > 0);
  const length = log.slice(0, Math.max(clockMoves, 0)).findLastIndex(isMove) + 1;
  const run = log.slice(0, length);
  const opens = run.slice(run.findLastIndex(({ kind }) => kind !== 'open') + 1);
  const marks = run.slice(0, length - opens.length);
  const isSetup = opens.length > 1 && areInOrder(marks, 'mark') && areInOrder(opens, 'open');
  return isSetup ? length : 0;
}

function areInOrder(entries: readonly Entry[], kind: 'mark' | 'open'): boolean {
  const cells = entries.map((entry) => (entry.kind === kind ? (entry.cell ?? NaN) : NaN));
  return cells.every((cell, index) => cell > (cells[index - 1] ?? -1));
}
