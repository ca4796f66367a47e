// What other programs record: not moves, but what the mouse did.

import { pointOf, type Cell, type Grid } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';
import type { Dated } from '../../core/record.ts';
import { checkLimit } from '../limits.ts';
import type { Mode } from '../modes.ts';

/** A move, then press and release of left, right and middle. RMV and EVF number them from 1. */
export const BASIC_KINDS = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'] as const;

/** `sc`: a left press with Shift. `mt`: question marks are toggled. `pf`: a flag before the start. */
export const EVENT_KINDS = [...BASIC_KINDS, 'sc', 'mt', 'pf'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** In pixels from the board's top left corner. It may be outside the board. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface MouseEvent extends Pixel {
  readonly kind: EventKind;
  readonly timeMs: number;
}

/** The side of a cell in pixels, unless a file gives another. */
export const CELL_SIZE = 16;

/** All that decides what the events do. */
export interface MouseGame {
  readonly layout: Layout;
  readonly events: readonly MouseEvent[];
  readonly cellSize?: number;
  readonly questionMarks?: boolean;
  /** Whether a left click on an open cell chords. */
  readonly clickChords?: boolean;
}

/** Another program's recording, decoded but not played yet. */
export interface Capture extends MouseGame, Dated {
  readonly mode: Mode;
  readonly player: string;
  /** Whether the game's clock starts at the first reveal, rather than at time 0 of the events. */
  readonly timedFromReveal?: boolean;
}

export function addEvent(
  events: MouseEvent[],
  kind: EventKind,
  timeMs: number,
  x: number,
  y: number,
): void {
  checkLimit('events', events.length + 1);
  events.push({ kind, timeMs, x, y });
}

export function cellUnder(
  { width, height }: Grid,
  { x, y }: Pixel,
  cellSize = CELL_SIZE,
): Cell | undefined {
  const column = Math.floor(x / cellSize);
  const row = Math.floor(y / cellSize);
  return x >= 0 && y >= 0 && column < width && row < height ? row * width + column : undefined;
}

export function centreOf(grid: Grid, cell: Cell, cellSize = CELL_SIZE): Pixel {
  const [column, row] = pointOf(grid, cell);
  return { x: column * cellSize + (cellSize >> 1), y: row * cellSize + (cellSize >> 1) };
}

/** The pixel that stands for any place outside the board. */
export function outsideOf({ width, height }: Grid): Pixel {
  return { x: width * CELL_SIZE, y: height * CELL_SIZE };
}
