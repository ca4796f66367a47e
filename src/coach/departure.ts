// The place in a game from which a cheaper way sets out.

import { finalLayout, GameState } from '../core/game-state.ts';
import type { Move } from '../core/move.ts';
import type { GameRecord } from '../core/record.ts';
import { findCheaperWay } from './cheaper-way/cheaper-way.ts';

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
export function gameBefore(record: GameRecord, index: number): GameRecord {
  const log = record.log.slice(0, index);
  if (record.log.some(({ kind }) => kind === 'undo')) return { ...record, log };
  const unmoved = log.map((entry) => ({ ...entry, moved: undefined }));
  return { ...record, layout: finalLayout(record), log: unmoved };
}
