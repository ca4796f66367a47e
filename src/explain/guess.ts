import type { GuessHint, GuessReason } from '../solver/hint.ts';
import { formatChance, formatChances } from './chance.ts';
import { step, type HintStep } from './step.ts';
import type { Wording } from './wording.ts';

export function explainGuess(hint: GuessHint, words: Wording): HintStep[] {
  const { cell, risk, exact, reason, winProbability } = hint;
  if (!exact) {
    const advice = `The safest cell seems to be ${words.cell(cell)}: its chance of a mine is about ${formatChance(risk)}.`;
    return [
      step('This position is too tangled to work out in full, and no safe cell was found.'),
      step(advice, { area: [cell] }),
    ];
  }
  const advice = reason
    ? comparison(hint, reason, words)
    : `The safest cell is ${words.cell(cell)}: its chance of a mine is ${formatChance(risk)}.`;
  const prospect = reason?.kind === 'endgame' ? [] : explainWinProbability(winProbability);
  return [
    step('No cell is provably safe, so you have to guess.'),
    step([advice, ...prospect.map(({ text }) => text)].join(' '), { area: [cell] }),
  ];
}

/** Nothing where the chance is not known. */
export function explainWinProbability(chance: number | undefined): HintStep[] {
  if (chance === undefined) return [];
  return [step(`With best play, the chance to win from here is ${formatChance(chance)}.`)];
}

function comparison(hint: GuessHint, reason: GuessReason, words: Wording): string {
  const [risk, lowest] = formatChances(hint.risk, hint.safest.risk);
  const best = `The best guess is ${words.cell(hint.cell)}: its chance of a mine is ${risk}.`;
  return `${best} The cell at ${words.cell(hint.safest.cell)} is safer, at ${lowest}, but ${drawback(hint, reason)}.`;
}

function drawback({ winProbability = 0 }: GuessHint, reason: GuessReason): string {
  switch (reason.kind) {
    case 'endgame': {
      const [safest, best] = formatChances(reason.safestWinProbability, winProbability);
      return `best play from there wins ${safest} of the time, against ${best}`;
    }
    case 'unavoidable':
      return 'no move elsewhere can spare you this guess, so it is best made now';
    case 'safest-is-dead':
      return 'it can show only one number, which would tell you nothing new';
    case 'progress': {
      const [safest, best] = formatChances(reason.safestChance, reason.chance);
      return `it leads on to a useful safe move only ${safest} of the time, against ${best}`;
    }
    case 'prospects':
      return 'its number is likely to leave a harder position';
  }
}
