// Scores a position. Only differences between scores matter: each stands for a ratio of chances to win.

import type { Outlook } from './outlook.ts';
import { Survey } from './survey.ts';
import fitted from './weights.json' with { type: 'json' };

/** What a score is made of. After any change here or in the survey, run `npm run tune`. */
export type Terms = Readonly<typeof fitted>;

/** What each term counts for. */
export const WEIGHTS: Terms = fitted;

export function termsOf(outlook: Outlook): Terms {
  const survey = new Survey(outlook);
  const { safe, isSolved } = survey;
  const isStuck = safe === 0 && !isSolved;
  const lowest = Math.log(1 - survey.lowestRisk);
  return {
    // The guesses that no play can avoid.
    tosses: survey.logTossSurvival,
    likelyPairs: survey.likelyPairs,
    possiblePairs: survey.possiblePairs,
    blocks: survey.blocks,
    likelyBlocks: survey.likelyBlocks,
    // The places where those tend to form.
    crampedDoubt: survey.crampedDoubt,
    enclosedDoubt: survey.enclosedDoubt,
    pockets: survey.pockets,
    shore: survey.shore,
    corners: survey.corners,
    // The guesses that are due soon, as the logarithms of their safeties.
    nextGuess: isStuck ? lowest : 0,
    guessAfterNext: isStuck ? Math.log(1 - survey.secondRisk) : 0,
    guessAfterSafeMove: safe === 1 ? lowest : 0,
    guessAfterStall: isSolved ? 0 : survey.stall * Math.log(survey.bestPromise),
  };
}

export function scoreOf(terms: Terms, weights: Terms): number {
  let score = 0;
  for (const name in terms) score += terms[name as keyof Terms] * weights[name as keyof Terms];
  return score;
}
