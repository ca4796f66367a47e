import { sizeOf, type BoardSize } from '../core/board-size.ts';
import { measureLayout, measureRecording, type FullMetrics } from '../core/full-metrics.ts';
import type { Outcome } from '../core/game-state.ts';
import { pointOf, type Point } from '../core/grid.ts';
import { mineCells, type Layout } from '../core/layout.ts';
import type { Origin } from '../core/record.ts';
import { surveyLayout } from '../core/survey.ts';
import type { FileContent, Format } from './content.ts';
import { formatDate } from './dates.ts';

/**
 * What a file holds, as plain data. A position has only a size. A layout also has `mineCells`,
 * `bbbv`, `openings`, `islands` and `zini`. A recording has the rest, worked out by playing it.
 */
export interface FileSummary extends BoardSize, Partial<FullMetrics> {
  readonly format: Format;
  readonly kind: 'recording' | 'layout' | 'position';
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
  readonly outcome?: Outcome;
}

export function summarizeFile(content: FileContent): FileSummary {
  const { format, kind } = content;
  if (kind === 'position') return { format, kind, ...sizeOf(content.position) };
  if (kind === 'layout') {
    const { layout } = content;
    const metrics = measureLayout(surveyLayout(layout));
    return { format, kind, ...sizeOf(layout), ...metrics, mineCells: minePoints(layout) };
  }
  const { record, player } = content.recording;
  const { size, id, date, zoneless, origin, guesses } = record.header;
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
    outcome: game.outcome,
    ...metrics,
    mineCells: record.layout && minePoints(record.layout),
  };
}

function minePoints(layout: Layout): Point[] {
  return mineCells(layout).map((cell) => pointOf(layout, cell));
}
