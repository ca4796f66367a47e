import { checkBoardSize } from '../core/board-size.ts';
import { area, describeCell, pointOf, type Point } from '../core/grid.ts';
import { checkChoice, InputError } from '../core/input-error.ts';
import { Tile, type Position } from '../core/position.ts';
import { parseMine } from '../formats/mine.ts';
import { decodeText } from '../formats/text.ts';
import { findPlan } from '../bot/advice.ts';
import { bestCell } from '../bot/choose.ts';
import { EFFORTS, LIMITS, type Effort } from '../bot/effort.ts';
import { findOdds, findProbabilities } from '../solver/odds.ts';
import { checkSource } from './source.ts';

/** What `analyze` finds. */
export interface Analysis {
  /**
   * Each cell's chance of a mine, indexed by `y * width + x`, or `null` where it is open. It is
   * exactly 0 or 1 only where that is proved.
   */
  readonly probabilities: (number | null)[];
  /** If false, the position was beyond the budget, and the chances other than 0 and 1 are estimates. */
  readonly exact: boolean;
  /** With an `effort`: the cell that `bestMove` gives, or `null` if only mines are left. */
  readonly best?: Point | null;
  /** With an `effort`: the chance to win the whole game with best play, where it is known exactly. */
  readonly winProbability?: number;
}

/** How hard to think about a guess. */
export interface MoveOptions {
  /** It is counted in work, so a position always gets the same move at the same effort. */
  readonly effort?: Effort;
}

/**
 * Reads a position in the `.mine` format, from text or from the bytes of a file.
 *
 * @throws InputError with the line at fault as its `place`.
 */
export function parsePosition(source: string | Uint8Array): Position {
  checkSource(source);
  return parseMine(typeof source === 'string' ? source : decodeText(source));
}

/**
 * The odds, from the open numbers, the given mines and the mine count. Flags are not evidence.
 * Given an `effort`, it also finds the best move and the chance to win, which takes far longer.
 *
 * @throws InputError if no layout fits the position.
 */
export function analyze(position: Position, { effort }: MoveOptions = {}): Analysis {
  const analysis = findProbabilities(checkPosition(position));
  if (effort === undefined) return analysis;
  const plan = findPlan(position, findOdds(position), checkChoice('effort', effort, EFFORTS));
  const best = plan.best === undefined ? null : pointOf(position, plan.best);
  const { winProbability } = plan;
  return { ...analysis, best, ...(winProbability !== undefined && { winProbability }) };
}

/**
 * The cell to open next: one that is proved safe, or else the guess that is likeliest to win.
 *
 * @throws InputError if no layout fits the position, or only mines are left.
 */
export function bestMove(position: Position, { effort = 'default' }: MoveOptions = {}): Point {
  const limits = LIMITS[checkChoice('effort', effort, EFFORTS)];
  const cell = bestCell(position, findOdds(checkPosition(position)), limits);
  if (cell !== undefined) return pointOf(position, cell);
  throw new InputError('position', 'position', 'No move is left: every covered cell is a mine.');
}

export function checkPosition(position: Position): Position {
  const { tiles } = position;
  const cells = area(checkBoardSize(position));
  if (tiles.length !== cells) {
    throw new InputError('position', 'tiles', `${cells} cells have ${tiles.length} tiles.`);
  }
  for (let cell = 0; cell < cells; cell++) {
    const tile = tiles[cell]!;
    if (Number.isInteger(tile) && tile >= 0 && tile <= Tile.givenMine) continue;
    const place = describeCell(position, cell);
    throw new InputError('position', place, `The tile at ${place} is not a number or a Tile.`);
  }
  return position;
}
