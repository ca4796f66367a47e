// The public library. Every name here is a promise kept for good.

export { Tile } from './core/position.ts';
export { analyze, bestMove } from './library/analysis.ts';
export { findCheaperWay } from './library/cheaper-way.ts';
export { GameFile } from './library/game-file.ts';
export { Game } from './library/game.ts';
export { findHint } from './library/hint.ts';
export { InputError } from './library/input-error.ts';
export { dailyLayout, dealLayout } from './library/layout.ts';
export { parsePosition } from './library/position.ts';

export type { Effort } from './bot/effort.ts';
export type { FindingKind } from './coach/findings.ts';
export type { LapseKind } from './coach/lapses.ts';
export type { TimeSplit } from './coach/time.ts';
export type { BoardSize } from './core/board-size.ts';
export type { Deal } from './core/deal.ts';
export type { FullMetrics, LayoutMetrics } from './core/full-metrics.ts';
export type { Outcome } from './core/game-state.ts';
export type { Grade } from './core/grade.ts';
export type { Grid, Point } from './core/grid.ts';
export type { InputErrorCode } from './core/input-error.ts';
export type { MoveKind } from './core/move.ts';
export type { Position } from './core/position.ts';
export type { GuessRule, Origin, WinRule } from './core/record.ts';
export type { ShownPosition, Side } from './core/shown-position.ts';
export type { Counts } from './core/tally.ts';
export type {
  FileFormat,
  Format,
  MineDialect,
  WritableFormat,
  WriteOptions,
} from './formats/content.ts';
export type { FileSummary } from './formats/summary.ts';
export type { Legend } from './formats/typed/readings.ts';
export type { Meaning } from './formats/typed/symbols.ts';
export type { Analysis, MoveOptions } from './library/analysis.ts';
export type { CheaperWayOptions, PlainMove as Move } from './library/cheaper-way.ts';
export type { Coaching } from './library/coaching.ts';
export type { ReadOptions, WrittenFile } from './library/game-file.ts';
export type { GameOptions } from './library/game.ts';
export type {
  Deduction,
  GuessHint,
  Hint,
  HintOptions,
  HintStep,
  SafeHint,
} from './library/hint.ts';
export type { DealOptions, DealtLayout, PlainLayout as Layout } from './library/layout.ts';
export type { Review } from './library/review.ts';
export type { Verdict } from './review/judgement.ts';
