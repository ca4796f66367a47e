import type { Game } from './game.ts';
import { forEachNeighbour, type Cell } from './grid.ts';
import { adjacentMines, type Layout } from './layout.ts';
import { isOpen, tileAt, type Position } from './position.ts';
import { isMove } from './record.ts';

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

/** 3BV is one click for each opening, and one for each safe cell that no opening uncovers. */
function countBbbv(layout: Layout, position: Position): Bbbv {
  const { isMine } = layout;
  const numbers = adjacentMines(layout);
  const isZero = (cell: Cell): boolean => numbers[cell] === 0 && !isMine[cell];
  const uncovered = new Uint8Array(isMine.length);
  const zeros: Cell[] = [];

  const uncover = (cell: Cell): void => {
    if (!uncovered[cell] && isZero(cell)) zeros.push(cell);
    uncovered[cell] = 1;
  };
  /** Uncovers one opening, and tells whether the player has opened all of its zeros. */
  const flood = (start: Cell): boolean => {
    let solved = true;
    uncover(start);
    for (let cell = zeros.pop(); cell !== undefined; cell = zeros.pop()) {
      solved &&= isOpen(tileAt(position, cell));
      forEachNeighbour(layout, cell, uncover);
    }
    return solved;
  };

  let bbbv = 0;
  let solvedBbbv = 0;
  for (let cell = 0; cell < isMine.length; cell++) {
    if (uncovered[cell] || !isZero(cell)) continue;
    bbbv++;
    if (flood(cell)) solvedBbbv++;
  }
  for (let cell = 0; cell < isMine.length; cell++) {
    if (uncovered[cell] || isMine[cell]) continue;
    bbbv++;
    if (isOpen(tileAt(position, cell))) solvedBbbv++;
  }
  return { bbbv, solvedBbbv };
}

export function measure(game: Game): Metrics {
  const { layout, log } = game.record;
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
