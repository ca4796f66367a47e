import { sizeOf } from '../core/board-size.ts';
import { measureLayout, measureRecording, type FullMetrics } from '../core/full-metrics.ts';
import type { Outcome } from '../core/game-state.ts';
import { pointOf, type Grid, type Point } from '../core/grid.ts';
import { mineCells, type Layout } from '../core/layout.ts';
import type { Origin } from '../core/record.ts';
import { cutSidesOf, type Side } from '../core/shown-position.ts';
import { surveyLayout } from '../core/survey.ts';
import type { FileContent, Format } from './content.ts';
import { formatDate } from './dates.ts';
import { rowsOfPosition } from './rows.ts';
import type { Legend } from './typed/readings.ts';

/**
 * What a file holds, as plain data. A position has `rows`, `cut` and `doubtful`. A layout has `mineCells`,
 * `bbbv`, `openings`, `islands` and `zini`. A recording has the rest, worked out by playing it.
 */
export interface FileSummary extends Grid, Partial<FullMetrics> {
  readonly format: Format;
  readonly kind: 'recording' | 'layout' | 'position';
  /** `NaN` for a position that does not tell, which in JSON is `null`. */
  readonly mines: number;
  /** A character a cell: `0` to `8`, `H` if covered, `F` for a flag or a given mine, `*` for a mine on show. */
  readonly rows?: readonly string[];
  /** The sides past which the board may go on. */
  readonly cut?: readonly Side[];
  /** The cells that a person should check. */
  readonly doubtful?: readonly Point[];
  /** For typed text, what each symbol was taken for. */
  readonly legend?: Legend;
  /** The cell to open first, if a layout comes with one. */
  readonly start?: Point;
  /** Row by row. */
  readonly mineCells?: readonly Point[];
  /** The same for a game that is read twice, even from files of different formats. */
  readonly id?: string;
  readonly player?: string;
  /** In ISO 8601, if the file has one. */
  readonly date?: string;
  /** Set if the file gave its date with no time zone. `date` then has that time, marked as UTC. */
  readonly zoneless?: true;
  readonly origin?: Origin;
  /** Absent for `classic`. */
  readonly guesses?: 'fair' | 'strict';
  /** The least and the most 3BV that the deal was asked for, if not any. */
  readonly bbbvRange?: readonly [least: number, most: number];
  readonly outcome?: Outcome;
}

export function summarizeFile(content: FileContent): FileSummary {
  const { format, kind } = content;
  if (kind === 'position') {
    const { position, legend, doubtful = [] } = content;
    const { width, height, mines = NaN } = position;
    return {
      format,
      kind,
      width,
      height,
      mines,
      rows: rowsOfPosition(position),
      cut: cutSidesOf(position),
      doubtful: doubtful.map((cell) => pointOf(position, cell)),
      ...(legend && { legend }),
    };
  }
  if (kind === 'layout') {
    const { layout, start } = content;
    const metrics = measureLayout(surveyLayout(layout));
    return {
      format,
      kind,
      ...sizeOf(layout),
      ...metrics,
      mineCells: minePoints(layout),
      ...(start !== undefined && { start: pointOf(layout, start) }),
    };
  }
  const { record, player } = content.recording;
  const { size, id, date, zoneless, origin, guesses, bbbvRange } = record.header;
  const { game, metrics } = measureRecording(content.recording);
  return {
    format,
    kind,
    ...size,
    id,
    player,
    date: date === 0 ? undefined : formatDate({ date }),
    ...(zoneless && { zoneless }),
    origin,
    ...(guesses && { guesses }),
    ...(bbbvRange && { bbbvRange }),
    outcome: game.outcome,
    ...metrics,
    mineCells: game.layout && minePoints(game.layout),
  };
}

function minePoints(layout: Layout): Point[] {
  return mineCells(layout).map((cell) => pointOf(layout, cell));
}
