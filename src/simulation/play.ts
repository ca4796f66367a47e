import { bestCell } from '../bot/choose.ts';
import { LIMITS, type Effort } from '../bot/effort.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import type { Position } from '../core/position.ts';
import type { GuessRule } from '../core/record.ts';
import { mineMover } from '../referee/guess-rule.ts';
import { recordOfLayout, Referee } from '../referee/referee.ts';
import { findOdds, type Odds } from '../solver/odds.ts';
import { SafePlayer } from './safe-player.ts';

export interface BotResult {
  readonly won: boolean;
  /** The cells opened at a risk, the one that lost included. The first cell is not one. */
  readonly guesses: number;
}

/** Picks a cell where none is proved safe, or gives the game up. */
export type Guesser = (position: Position, odds: Odds) => Cell | undefined;

/** A guess rule, with the seed that decides where it moves mines to. */
export interface SeededRule {
  readonly guesses: GuessRule;
  readonly seed: string;
}

export function refereeFor(layout: Layout, rule?: SeededRule): Referee {
  return new Referee(recordOfLayout(layout, 'open', rule?.guesses), rule && mineMover(rule.seed));
}

/** How Surefoot fares on a layout from a first cell: as if `bestMove` made every other move. */
export function playLayout(
  layout: Layout,
  start: Cell,
  effort: Effort = 'default',
  rule?: SeededRule,
): BotResult {
  return playWith(
    layout,
    start,
    (position, odds) => bestCell(position, odds, LIMITS[effort]),
    rule,
  );
}

/** Opens all that can be proved safe, and asks `guess` when nothing can. */
export function playWith(
  layout: Layout,
  start: Cell,
  guess: Guesser,
  rule?: SeededRule,
): BotResult {
  const referee = refereeFor(layout, rule);
  const { game } = referee;
  const player = new SafePlayer(referee);
  let guesses = 0;
  player.playFrom(start);
  while (!game.over) {
    const odds = findOdds(game.position);
    if (player.playSafeCells(odds)) continue;
    const cell = guess(game.position, odds);
    guesses++;
    if (cell === undefined) break;
    player.playFrom(cell);
  }
  return { won: game.outcome === 'won', guesses };
}
