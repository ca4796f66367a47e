import { finalLayout, type GameState } from './game-state.ts';
import type { Cell } from './grid.ts';
import type { Layout } from './layout.ts';
import { isOpen, tileAt, type Position } from './position.ts';
import { isMove } from './record.ts';
import { surveyLayout, type Survey } from './survey.ts';

export interface Bbbv {
  /** 3BV: the fewest left clicks that clear the board. */
  readonly bbbv: number;
  /** How many of those clicks the position has made needless. */
  readonly solvedBbbv: number;
}

export interface Metrics extends Bbbv {
  readonly timeMs: number;
  /** Every move, wasted ones included. */
  readonly clicks: number;
}

function countBbbv(layout: Layout, position: Position): Bbbv {
  const survey = surveyLayout(layout);
  return { bbbv: survey.bbbv, solvedBbbv: countSolved(survey, position) };
}

export function countSolved({ openings, isIsland }: Survey, position: Position): number {
  const isOpened = (cell: Cell): boolean => isOpen(tileAt(position, cell));
  let solvedBbbv = openings.filter(({ zeros }) => zeros.every(isOpened)).length;
  for (let cell = 0; cell < isIsland.length; cell++) {
    if (isIsland[cell] && isOpened(cell)) solvedBbbv++;
  }
  return solvedBbbv;
}

export function measure(game: Pick<GameState, 'record' | 'position' | 'timeMs'>): Metrics {
  const { log } = game.record;
  const layout = finalLayout(game.record);
  const counts = layout ? countBbbv(layout, game.position) : { bbbv: 0, solvedBbbv: 0 };
  return { ...counts, timeMs: game.timeMs, clicks: log.filter(isMove).length };
}

/** Solved 3BV a second. A game that took no time has no speed. */
export function bbbvPerSecond({ solvedBbbv, timeMs }: Metrics): number | undefined {
  return timeMs > 0 ? (solvedBbbv * 1000) / timeMs : undefined;
}

/** Solved 3BV a click (IOE). Chords can take it above 1. */
export function efficiency({ solvedBbbv, clicks }: Metrics): number | undefined {
  return clicks > 0 ? solvedBbbv / clicks : undefined;
}
