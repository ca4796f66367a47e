// Scores a position. Only differences between scores matter: each stands for a ratio of chances to win.

import { Features } from './features.ts';
import type { Outlook } from './outlook.ts';
import fitted from './weights.json' with { type: 'json' };

/** What a score is made of. After any change here or in the features, run `npm run tune`. */
export type Terms = Readonly<typeof fitted>;

/** What each term counts for. */
export const WEIGHTS: Terms = fitted;

export function termsOf(outlook: Outlook): Terms {
  const features = new Features(outlook);
  const { safe, isSolved } = features;
  const isStuck = safe === 0 && !isSolved;
  const lowest = Math.log(1 - features.lowestRisk);
  return {
    // The guesses that no play can avoid.
    tosses: features.logTossSurvival,
    likelyPairs: features.likelyPairs,
    possiblePairs: features.possiblePairs,
    blocks: features.blocks,
    likelyBlocks: features.likelyBlocks,
    // The places where those tend to form.
    crampedDoubt: features.crampedDoubt,
    enclosedDoubt: features.enclosedDoubt,
    pockets: features.pockets,
    shore: features.shore,
    corners: features.corners,
    // The guesses that are due soon, as the logarithms of their safeties.
    nextGuess: isStuck ? lowest : 0,
    guessAfterNext: isStuck ? Math.log(1 - features.secondRisk) : 0,
    guessAfterSafeMove: safe === 1 ? lowest : 0,
    guessAfterStall: isSolved ? 0 : features.stall * Math.log(features.bestPromise),
  };
}

export function scoreOf(terms: Terms, weights: Terms): number {
  let score = 0;
  for (const name in terms) score += terms[name as keyof Terms] * weights[name as keyof Terms];
  return score;
}
