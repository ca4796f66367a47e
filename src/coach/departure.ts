// The place in a game from which a cheaper way sets out.

import { finalLayout, GameState } from '../core/game-state.ts';
import type { Move } from '../core/move.ts';
import { isMove, type GameRecord } from '../core/record.ts';
import { findCheaperWay } from './cheaper-way/cheaper-way.ts';

export interface Departure {
  /** The game as far as that place. */
  readonly soFar: GameRecord;
  /** The clicks that the player took from there, if they went on to win. */
  readonly ownClicks?: number;
}

/** Nothing unless the entry at `index` is a click on a board that has its mines. */
export function departureAt(record: GameRecord, index: number): Departure | undefined {
  const rest = record.log.slice(index);
  if (!record.layout || !rest[0] || !isMove(rest[0])) return undefined;
  const isWon = new GameState(record).outcome === 'won';
  return {
    soFar: gameBefore(record, index),
    ownClicks: isWon ? rest.filter(isMove).length : undefined,
  };
}

/** For an unfinished game that has its mines. */
export function cheaperWayFrom(soFar: GameRecord): Required<Move>[] {
  const { position, layout, header } = new GameState(soFar);
  return findCheaperWay(layout!, { position, winRule: header.winRule });
}

/**
 * The game before the entry at `index`. Where a guess rule moved mines, they lie from the start where
 * they ended, since that is the board that the player cleared. It fits all that was ever shown,
 * unless an undo covered some of that again.
 */
function gameBefore(record: GameRecord, index: number): GameRecord {
  const log = record.log.slice(0, index);
  if (log.some(isMove) && record.log.some(({ kind }) => kind === 'undo')) return { ...record, log };
  const unmoved = log.map((entry) => ({ ...entry, moved: undefined }));
  return { ...record, layout: finalLayout(record), log: unmoved };
}
