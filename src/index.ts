// The public library. Every name here is a promise kept for good.

export type { BoardSize } from './core/board-size.ts';
export type { Grade } from './core/grade.ts';
export type { Point } from './core/grid.ts';
export { InputError } from './core/input-error.ts';
export { Tile, type Position } from './core/position.ts';
export type { FileSummary } from './formats/summary.ts';
export {
  analyze,
  bestMove,
  parsePosition,
  type Analysis,
  type MoveOptions,
} from './library/analysis.ts';
export { GameFile } from './library/game-file.ts';
export { Game, type GameOptions } from './library/game.ts';
export { dealLayout, type DealOptions, type PlainLayout as Layout } from './library/layout.ts';
export type { Review } from './library/review.ts';
export type { Effort } from './bot/effort.ts';
