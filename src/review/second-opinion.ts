// The deeper figures of a review. They take up to a second a guess, and so follow the verdicts.

import { bestCell } from '../bot/choose.ts';
import { ADVICE_EFFORT, LIMITS } from '../bot/effort.ts';
import { weighGuess } from '../bot/weigh-guess.ts';
import { GameState } from '../core/game-state.ts';
import type { Cell } from '../core/grid.ts';
import { cellsOpenedBy } from '../core/move.ts';
import { isMove, type GameRecord } from '../core/record.ts';
import { setupLength } from '../core/setup.ts';
import { playWith, type BotResult } from '../simulation/play.ts';
import { startMeter } from '../solver/budget.ts';
import type { Opinion } from './opinion.ts';
import { positionBefore, reviewGame, type GameReview, type ReviewedMove } from './review.ts';

/** Enough for several of the hardest endgames. */
const REMATCH_STEPS = 50_000_000;
/** For all of one game's second opinions. */
const OPINION_STEPS = 300_000_000;

/**
 * Nothing for a move that was no guess, or that guessed at several cells at once. Nor under a guess
 * rule, where the chances to win are not those that Surefoot works out.
 */
export function secondOpinion(record: GameRecord, move: ReviewedMove): Opinion | undefined {
  if (record.header.guesses || move.isFirst || !move.risk || move.risk === 1) return undefined;
  const position = positionBefore(record, move.index);
  const opened = cellsOpenedBy(position, move);
  return opened.length > 1 ? undefined : weighGuess(position, opened[0]!);
}

/**
 * How Surefoot fares on a game's layout from the player's first cell, making the guesses that its
 * hints would. Nothing if that was a mine, if a guess rule shaped the layout, or past the budget.
 */
export function rematch(record: GameRecord): BotResult | undefined {
  const { header, layout } = record;
  const first = firstCellOf(record);
  if (header.guesses || first === undefined || layout?.isMine[first] !== 0) return undefined;
  const spent = startMeter();
  const isInBudget = (): boolean => spent() < REMATCH_STEPS;
  const result = playWith(layout, first, (position, odds) =>
    isInBudget() ? bestCell(position, odds, LIMITS[ADVICE_EFFORT]) : undefined,
  );
  // A loss past the budget may only be a game that was given up.
  return result.won || isInBudget() ? result : undefined;
}

/** Nothing if the setup opened it. */
function firstCellOf(record: GameRecord): Cell | undefined {
  const game = new GameState({ ...record, log: [] });
  for (const [index, entry] of record.log.entries()) {
    const [first] = isMove(entry) ? cellsOpenedBy(game.position, entry) : [];
    if (first !== undefined) return index < setupLength(record) ? undefined : first;
    game.apply(entry);
  }
  return undefined;
}

/** A review, and the opinions of its guesses: of the later ones, if the budget runs out. */
export function reviewDeeply(
  record: GameRecord,
): GameReview & { opinions: Map<ReviewedMove, Opinion> } {
  const review = reviewGame(record);
  const spent = startMeter();
  const opinions = review.moves.toReversed().flatMap((move) => {
    const opinion = spent() < OPINION_STEPS && secondOpinion(record, move);
    return opinion ? [[move, opinion] as const] : [];
  });
  return { ...review, opinions: new Map(opinions.reverse()) };
}
