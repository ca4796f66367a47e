// The network's inputs. After any change here or in the survey, fit the weights again.

import type { Outlook } from './outlook.ts';
import type { Survey } from './survey.ts';

/** Each is between 0 and 1 on a board of any size, so that none can swamp the others. */
export function featuresOf(outlook: Outlook, survey: Survey): number[] {
  const { interior, frontier } = survey;
  const entropy = Math.max(outlook.logLayouts, 0);
  const density = Math.min(interior > 0 ? outlook.interiorRisk : 0.3, 0.5);
  const isStuck = survey.safe === 0 ? 1 : 0;
  return [
    // How much is left to do.
    saturated(interior + frontier, 20),
    saturated(interior + frontier, 300),
    saturated(entropy, 8),
    saturated(entropy, 150),
    density,
    saturated(interior, 10),
    // Patterns that force a guess take about four mines to make.
    saturated(interior * density ** 4, 0.5),
    saturated(survey.shore, 15),
    saturated(survey.edges, 40),
    saturated(survey.corners, 3),
    saturated(survey.sheltered, 8),
    // The trouble in sight.
    saturated(frontier, 20),
    saturated(survey.frontierMines, 8),
    saturated(survey.frontierDoubt, 4),
    saturated(survey.crampedDoubt, 2),
    saturated(survey.enclosedDoubt, 2),
    saturated(survey.deadDoubt, 1),
    saturated(survey.pockets, 2),
    saturated(survey.pocketDoubt, 2),
    saturated(survey.closedPockets, 1),
    survey.tossSurvival,
    saturated(survey.likelyPairs, 1),
    saturated(survey.possiblePairs, 2),
    saturated(survey.blocks, 1),
    // The safe moves in hand.
    isStuck,
    saturated(survey.safe, 1),
    saturated(survey.safe, 6),
    saturated(survey.safeOutward, 2),
    saturated(survey.safeDecisive, 1),
    survey.stall,
    survey.outwardStall,
    saturated(survey.safeInterior, 6),
    saturated(survey.safeFrontier, 6),
    // The next guess, which matters most when it is due.
    survey.lowestRisk,
    survey.secondRisk,
    survey.bestPromise,
    survey.secondPromise,
    saturated(survey.lowRisks, 0.3),
    isStuck * survey.lowestRisk,
    isStuck * survey.secondRisk,
    isStuck * (1 - survey.bestPromise),
  ];
}

/** Rises from 0 towards 1, and is half way there at `half`. */
function saturated(amount: number, half: number): number {
  return amount / (amount + half);
}
