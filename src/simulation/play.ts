import { sizeOf } from '../core/board-size.ts';
import { area, type Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import { Tile, type Position } from '../core/position.ts';
import { Playthrough } from '../generator/playthrough.ts';
import { bestCell } from '../bot/choose.ts';
import { LIMITS, type Effort } from '../bot/effort.ts';
import { Budget, DEFAULT_STEPS } from '../solver/budget.ts';
import { findOdds, type Odds } from '../solver/odds.ts';

export interface BotResult {
  readonly won: boolean;
  /** The cells opened at a risk, the one that lost included. The first cell is not one. */
  readonly guesses: number;
}

/** Picks a cell where none is proved safe, or gives the game up. */
export type Guesser = (position: Position, odds: Odds) => Cell | undefined;

/** Lets a vast board's proofs stay on the quick path, which follows only what has changed. */
const STEPS_PER_CELL = 40;
/** A guess costs in proportion to the board's cells, and on a small board as much as this many. */
const CHEAPEST_GUESS = 20_000;
const CELLS_TO_WEIGH = 20_000_000;

/** How Surefoot fares on a layout from a first cell: as if `bestMove` made every other move. */
export function playLayout(layout: Layout, start: Cell, effort: Effort = 'default'): BotResult {
  return playWith(layout, start, (position, odds) => bestCell(position, odds, LIMITS[effort]));
}

/** Like `playLayout`, for a caller who cannot wait: nothing if a vast board takes many guesses. */
export function tryLayout(layout: Layout, start: Cell): BotResult | undefined {
  const mostGuesses = CELLS_TO_WEIGH / Math.max(area(layout), CHEAPEST_GUESS);
  let asked = 0;
  const result = playWith(layout, start, (position, odds) =>
    ++asked > mostGuesses ? undefined : bestCell(position, odds, LIMITS.default),
  );
  return asked > mostGuesses ? undefined : result;
}

/**
 * Opens all that can be proved safe, and asks `guess` when nothing can. The order of safe moves does
 * not matter, so they are made in bulk.
 */
export function playWith(layout: Layout, start: Cell, guess: Guesser): BotResult {
  if (layout.isMine[start]) return { won: false, guesses: 0 };
  const budget = new Budget(DEFAULT_STEPS + STEPS_PER_CELL * area(layout));
  const game = new Playthrough(layout, start, budget);
  const { knowledge } = game;
  const tiles = new Uint8Array(area(layout)).fill(Tile.hidden);
  const position = { ...sizeOf(layout), tiles };
  let guesses = 0;
  while (!game.play('chains')) {
    for (const padded of game.opened.splice(0))
      tiles[knowledge.cellOf(padded)] = game.minesAround(padded);
    const odds = findOdds(position);
    if (settleSafeCells(game, odds)) continue;
    const cell = guess(position, odds);
    guesses++;
    if (cell === undefined || layout.isMine[cell]) return { won: false, guesses };
    knowledge.settle(knowledge.toPadded(cell), false);
  }
  return { won: true, guesses };
}

/** Says whether there were any. */
function settleSafeCells({ knowledge }: Playthrough, { risks }: Odds): boolean {
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell] === 0) knowledge.settle(knowledge.toPadded(cell), false);
  }
  return knowledge.cleared.length > 0;
}
