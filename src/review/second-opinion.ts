// The deeper figures of a review. They take up to a second a guess, and so follow the verdicts.

import { GameState } from '../core/game-state.ts';
import { cellsOpenedBy } from '../core/move.ts';
import { isMove, type GameRecord } from '../core/record.ts';
import { weighGuess } from '../bot/weigh-guess.ts';
import { tryLayout, type BotResult } from '../simulation/play.ts';
import { withOpinion, type Opinion } from './opinion.ts';
import { positionBefore, reviewGame, type GameReview, type ReviewedMove } from './review.ts';

/** Nothing for a move that was no guess, or that guessed at several cells at once. */
export function secondOpinion(record: GameRecord, move: ReviewedMove): Opinion | undefined {
  if (move.isFirst || !move.risk || move.risk === 1) return undefined;
  const position = positionBefore(record, move.index);
  const opened = cellsOpenedBy(position, move);
  return opened.length > 1 ? undefined : weighGuess(position, opened[0]!);
}

/**
 * How Surefoot fares on a game's layout from the same first cell. Nothing if that was a mine,
 * or if the board is too vast to play in a moment.
 */
export function rematch(record: GameRecord): BotResult | undefined {
  const { layout } = record;
  const game = new GameState({ ...record, log: [] });
  for (const entry of record.log) {
    const [first] = isMove(entry) ? cellsOpenedBy(game.position, entry) : [];
    if (first !== undefined)
      return layout?.isMine[first] === 0 ? tryLayout(layout, first) : undefined;
    game.apply(entry);
  }
  return undefined;
}

/** A review with every guess looked at again, and the opinions of those guesses. */
export function reviewDeeply(
  record: GameRecord,
): GameReview & { opinions: Map<ReviewedMove, Opinion> } {
  const review = reviewGame(record);
  const opinions = new Map<ReviewedMove, Opinion>();
  const moves = review.moves.map((first) => {
    const opinion = secondOpinion(record, first);
    const move = withOpinion(first, opinion);
    if (opinion) opinions.set(move, opinion);
    return move;
  });
  return { ...review, moves, opinions };
}
