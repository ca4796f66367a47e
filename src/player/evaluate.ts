import { featuresOf } from './features.ts';
import { predict, type Network } from './network.ts';
import type { Outlook } from './outlook.ts';
import { Survey } from './survey.ts';
import weights from './weights.json' with { type: 'json' };

/** Estimates the chance to win from a position. */
export type Evaluate = (outlook: Outlook) => number;

export function evaluator(network: Network): Evaluate {
  return (outlook) => {
    const survey = new Survey(outlook);
    if (survey.interior + survey.frontier === 0) return 1;
    // Each coin toss halves the chance, which the network would learn only roughly.
    return survey.tossSurvival * predict(network, featuresOf(outlook, survey));
  };
}

/** With the weights that `npm run tune` fits. */
export const evaluate = evaluator({
  hidden: Float64Array.from(weights.hidden),
  output: Float64Array.from(weights.output),
});
