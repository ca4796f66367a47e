import { message, type Message } from '../messages/message.ts';
import type { GuessHint, GuessReason } from '../solver/hint.ts';
import { caption } from './caption.ts';
import { chanceOf, chancesOf } from './chance.ts';
import type { Step } from './step.ts';

export function explainGuess(hint: GuessHint): Step[] {
  return [caption(hint.exact ? 'guess.forced' : 'guess.tangled'), ...adviseGuess(hint)];
}

/** Which cell to guess, why if it is not the safest, and the chance to win if that is known. */
export function adviseGuess(hint: GuessHint): Step[] {
  const { cell, risk, exact, reason, safest, winProbability } = hint;
  const best = [cell];
  const prospect = reason?.kind === 'endgame' ? [] : explainWinProbability(winProbability);
  const alone = { marks: { best }, risks: { best: risk } };
  if (!reason) {
    const id = exact ? 'guess.safest' : 'guess.estimate';
    const advice = { message: message(id, { risk: chanceOf(risk) }), ...alone };
    return [advice, ...prospect.map((step) => ({ ...step, ...alone }))];
  }
  const [higher, lowest] = chancesOf(risk, safest.risk);
  const both = { marks: { best, safer: [safest.cell] }, risks: { best: risk, safer: safest.risk } };
  return [
    { message: message('guess.best', { risk: higher }), ...alone },
    { message: drawback(reason, lowest, winProbability), ...both },
    ...prospect.map((step) => ({ ...step, ...both })),
  ];
}

/** Nothing where the chance is not known. */
export function explainWinProbability(chance: number | undefined): Step[] {
  return chance === undefined ? [] : [caption('guess.winChance', { chance: chanceOf(chance) })];
}

/** What is wrong with the safest cell. */
function drawback(reason: GuessReason, risk: Message, winProbability = 0): Message {
  switch (reason.kind) {
    case 'endgame': {
      const [chance, bestChance] = chancesOf(reason.safestWinProbability, winProbability);
      return message('guess.safer.endgame', { risk, chance, bestChance });
    }
    case 'progress': {
      const [chance, bestChance] = chancesOf(reason.safestChance, reason.chance);
      return message('guess.safer.progress', { risk, chance, bestChance });
    }
    case 'unavoidable':
      return message('guess.safer.unavoidable', { risk });
    case 'safest-is-dead':
      return message('guess.safer.dead', { risk });
    case 'prospects':
      return message('guess.safer.prospects', { risk });
  }
}
