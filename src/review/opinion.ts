// What a second opinion changes and says. This needs only its data, and so not the solver.

import type { Position } from '../core/position.ts';
import { formatChance, formatChances } from '../explain/chance.ts';
import { explainGuess } from '../explain/guess.ts';
import { Wording, type NameCell } from '../explain/wording.ts';
import type { Weighing } from '../bot/weigh-guess.ts';
import type { BotResult } from '../simulation/play.ts';
import type { ReviewedMove } from './review.ts';

export type Opinion = Weighing;

/** A forced guess that turns out to be as good as any is no mistake. */
export function withOpinion(move: ReviewedMove, opinion?: Opinion): ReviewedMove {
  const isCleared = move.mistake && move.verdict === 'forced-guess' && opinion?.isAsGood;
  return isCleared ? { ...move, mistake: false, riskierButBest: true } : move;
}

/** Nothing where the move's own sentence has said it all. */
export function explainOpinion(
  { best, bestRisk, isAsGood, chances, advice }: Opinion,
  position: Position,
  nameCell: NameCell,
): string | undefined {
  const why = advice && explainGuess(advice, new Wording(position, nameCell)).at(-1)!.text;
  if (chances && !isAsGood) {
    const [before, after] = formatChances(chances.best, chances.guess);
    const better = why ?? `The best move was ${nameCell(best)}.`;
    return `That guess cut your chance to win from ${before} to ${after}. ${better}`;
  }
  if (chances)
    return why ?? `No move had a better chance to win the game: ${formatChance(chances.best)}.`;
  if (bestRisk === 0) return undefined;
  if (isAsGood) return why ?? 'Surefoot finds no better guess.';
  return (
    why ?? `Surefoot would have guessed ${nameCell(best)}, at a risk of ${formatChance(bestRisk)}.`
  );
}

export function explainRematch({ won, guesses }: BotResult): string {
  if (!won) return 'From your first click, Surefoot would have lost this board too.';
  const luck = ['without a guess', 'with one guess'][guesses] ?? `with ${guesses} guesses`;
  return `From your first click, Surefoot would have won this board, ${luck}.`;
}
