// What a second opinion says. This needs only its data, and so not the solver.

import type { Weighing } from '../bot/weigh-guess.ts';
import { caption, type Caption } from '../explain/caption.ts';
import { chanceOf, chancesOf } from '../explain/chance.ts';
import { adviseGuess } from '../explain/guess.ts';
import { message, type Message } from '../messages/message.ts';
import type { BotResult } from '../simulation/play.ts';

export type Opinion = Weighing;

/** Nothing where the move's own remark has said it all. */
export function explainOpinion({ best, bestRisk, isAsGood, chances, advice }: Opinion): Caption[] {
  const why = advice && adviseGuess(advice);
  const marks = { best: [best] };
  if (chances && !isAsGood) {
    const [before, after] = chancesOf(chances.best, chances.guess);
    const cost = caption('opinion.cost', { before, after });
    return [cost, ...(why ?? [caption('opinion.bestMove', undefined, marks)])];
  }
  if (bestRisk === 0) return [];
  if (chances)
    return why ?? [caption('opinion.noBetterChance', { chance: chanceOf(chances.best) })];
  if (isAsGood) return why ?? [caption('opinion.noBetterGuess')];
  return why ?? [caption('opinion.otherGuess', { risk: chanceOf(bestRisk) }, marks)];
}

export function explainRematch({ won, guesses }: BotResult): Message {
  return won ? message('rematch.won', { guesses }) : message('rematch.lost');
}
