// Finds the close decisions of a game, and tries each of their guesses on many layouts.

import { dealLayout } from '../../src/core/deal.ts';
import { isOpen } from '../../src/core/position.ts';
import { seededRandom, type Random } from '../../src/core/random.ts';
import { chooseGuess, outlookOf } from '../../src/bot/choose.ts';
import type { Limits } from '../../src/bot/effort.ts';
import { scoreOf, termsOf, type Terms } from '../../src/bot/evaluate.ts';
import { outcomesOf, reachAfter, repliesIn, type Reach } from '../../src/bot/lookahead.ts';
import type { Outlook } from '../../src/bot/outlook.ts';
import { playWith } from '../../src/simulation/play.ts';
import { Budget } from '../../src/solver/budget.ts';
import type { PaddedCell } from '../../src/solver/knowledge.ts';
import { sum } from '../engine/measure.ts';
import { playOut, type Crossroads } from './play-out.ts';
import { Sampler } from './sampler.ts';
import type { Setting } from './settings.ts';

/** A rating, and the mean terms of the positions behind it: how its logarithm moves with each weight. */
interface Forecast {
  readonly worth: number;
  readonly slopes: readonly number[];
}

/** One guess of a close decision. Near these weights, its log rating is `offset + slopes · weights`. */
export interface Rival {
  readonly chance: number;
  readonly offset: number;
  readonly slopes: readonly number[];
}

export type Trial = readonly Rival[];

const SHORTLIST: Limits = {
  searches: [{ layouts: 2000, width: Infinity, steps: 600_000 }],
  rounds: [{ cells: 12, moves: 1, rarest: 0, margin: 0.06 }],
  lookaheadSteps: 500_000,
};
/** The weights are fitted for ratings that look about as far as the default effort's. */
const REACH: Reach = { moves: 4, rarest: 0.07 };
const MOST_RIVALS = 5;
const LAYOUTS_A_TRIAL = 10;
/** Earlier positions are much the same in every game, and the luck ahead of them is the greatest. */
const FEWEST_OPEN_CELLS = 5;

export function trialsOf({ size, deal, start }: Setting, seed: string, weights: Terms): Trial[] {
  const random = seededRandom(seed);
  const trials: Trial[] = [];
  const path = [start];
  playWith(dealLayout(size, deal, start, random), start, (position, odds) => {
    const outlook = outlookOf(position, odds)!;
    const { padded, ratings, endgame } = chooseGuess(outlook, SHORTLIST, weights);
    if (padded === undefined || endgame.winProbability !== undefined) return undefined;
    const rivals = ratings.slice(0, MOST_RIVALS).map((rating) => rating.padded);
    if (
      rivals.length > 1 &&
      Array.from(position.tiles).filter(isOpen).length >= FEWEST_OPEN_CELLS
    ) {
      trials.push(tryRivals({ outlook, path }, rivals, weights, random));
    }
    path.push(outlook.knowledge.cellOf(padded));
    return path.at(-1);
  });
  return trials;
}

function tryRivals(
  from: Crossroads,
  paddedCells: PaddedCell[],
  weights: Terms,
  random: Random,
): Trial {
  const sampler = new Sampler(from.outlook, random);
  const draws = Array.from({ length: LAYOUTS_A_TRIAL }, () => sampler.drawSparing(paddedCells));
  return paddedCells.map((padded, index) => {
    const results = draws.map((layouts) => playOut(from, padded, layouts[index]!, weights));
    const { worth, slopes } = forecast(from.outlook, padded, REACH, weights);
    const weighed = sum(Object.values(weights).map((weight, term) => weight * slopes[term]!));
    return { chance: sum(results) / results.length, offset: Math.log(worth) - weighed, slopes };
  });
}

/** Follows the lines that `Lookahead.rate` does, and keeps the terms too. */
function forecast(outlook: Outlook, padded: PaddedCell, reach: Reach, weights: Terms): Forecast {
  const outcomes = Array.from(
    outcomesOf(outlook, padded, new Budget(Infinity)),
    ({ next, chance }) => {
      const { worth, slopes } = bestForecast(next, reachAfter(reach, chance), weights);
      return { chance, share: chance * worth, slopes };
    },
  );
  const total = sum(outcomes.map(({ share }) => share));
  return {
    worth: (total / sum(outcomes.map(({ chance }) => chance))) * (1 - outlook.risks[padded]!),
    slopes: Object.keys(weights).map(
      (_, term) => sum(outcomes.map(({ share, slopes }) => share * slopes[term]!)) / total,
    ),
  };
}

function bestForecast(outlook: Outlook, reach: Reach, weights: Terms): Forecast {
  const replies = repliesIn(outlook, reach).map((padded) =>
    forecast(outlook, padded, reach, weights),
  );
  if (replies.length > 0)
    return replies.reduce((best, next) => (next.worth > best.worth ? next : best));
  const terms = termsOf(outlook);
  const names = Object.keys(weights) as (keyof Terms)[];
  return { worth: Math.exp(scoreOf(terms, weights)), slopes: names.map((name) => terms[name]) };
}
