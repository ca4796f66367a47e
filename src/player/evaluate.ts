import { featuresOf } from './features.ts';
import { predict, type Network } from './network.ts';
import type { Outlook } from './outlook.ts';
import { Survey } from './survey.ts';
import weights from './weights.json' with { type: 'json' };

/** Rates a position from 0 to 1. The higher, the likelier it is to be won. */
export type Evaluate = (outlook: Outlook) => number;

/** The network's estimate of the chance to win, which is what `npm run tune` fits. */
export function estimator(network: Network): Evaluate {
  return (outlook) => estimate(network, outlook, new Survey(outlook));
}

const FITTED: Network = {
  hidden: Float64Array.from(weights.hidden),
  output: Float64Array.from(weights.output),
};

/**
 * The geometric mean of two opinions. The network sees more, but taking the best of many guesses
 * seeks out its errors, and the rule of thumb holds those in check.
 */
export function evaluate(outlook: Outlook): number {
  const survey = new Survey(outlook);
  return Math.sqrt(estimate(FITTED, outlook, survey) * ruleOfThumb(survey));
}

function estimate(network: Network, outlook: Outlook, survey: Survey): number {
  if (survey.interior + survey.frontier === 0) return 1;
  // Each coin toss halves the chance, which the network would learn only roughly.
  return survey.tossSurvival * predict(network, featuresOf(outlook, survey));
}

/** David Hill's blend of the safeties of the two best moves. */
function ruleOfThumb({ interior, frontier, safe, lowestRisk, secondRisk }: Survey): number {
  if (safe > 1 || interior + frontier === 0) return 1;
  return safe === 1 ? 1 - 0.2 * lowestRisk : 1 - 0.8 * lowestRisk - 0.2 * secondRisk;
}
