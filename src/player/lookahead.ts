// Rates a guess by the positions that its numbers would lead to.

import type { Budget } from '../solver/budget.ts';
import { Status, type Spot } from '../solver/knowledge.ts';
import { firstBit, RING } from '../solver/mask.ts';
import { candidatesOf } from './candidates.ts';
import type { Breadth } from './effort.ts';
import type { Evaluate } from './evaluate.ts';
import { unlessTooHard, Zone, type Outlook } from './outlook.ts';
import { clearChance, doubtAround, looksDead } from './surroundings.ts';

export interface Rating {
  readonly spot: Spot;
  /** The estimated chance to win after opening the cell. */
  readonly worth: number;
  /** Whether the cell can show only one number, so that it can always wait. */
  readonly isDead: boolean;
}

/** Numbers that together have less than this share of a cell's chances are not followed. */
const NEGLIGIBLE = 0.01;
const ROUNDING = 1e-9;

/**
 * Visits the outlook after each number that a cell may show, the likelier ones first, with the
 * chance that the cell is safe and shows it.
 */
export function forEachOutcome(
  outlook: Outlook,
  spot: Spot,
  budget: Budget,
  visit: (next: Outlook, chance: number) => void,
): void {
  const safety = 1 - outlook.risks[spot]!;
  let unseen = safety;
  let outcomes = 0;
  for (const need of likelyNeeds(outlook, spot)) {
    const next = outlook.suppose(spot, need, budget);
    if (!next) continue;
    const chance = Math.exp(next.logLayouts - outlook.logLayouts);
    visit(next, chance);
    unseen -= chance;
    // A second outcome, however rare, is what shows that the cell is not dead.
    if (unseen < safety * (++outcomes > 1 ? NEGLIGIBLE : ROUNDING)) return;
  }
}

/** The numbers of mines that a cell's unknown neighbours could hold, nearest to the mean first. */
function likelyNeeds({ knowledge, risks }: Outlook, spot: Spot): number[] {
  let mean = 0;
  let unknown = 0;
  for (let rest = RING; rest; rest &= rest - 1) {
    const near = knowledge.neighbour(spot, firstBit(rest));
    if (knowledge.status[near] !== Status.unknown) continue;
    mean += risks[near]!;
    unknown++;
  }
  const needs: number[] = [];
  for (let below = Math.floor(mean), above = below + 1; below >= 0 || above <= unknown;) {
    const goesDown = above > unknown || (below >= 0 && mean - below <= above - mean);
    needs.push(goesDown ? below-- : above++);
  }
  return needs;
}

export class Lookahead {
  readonly #evaluate: Evaluate;
  readonly #budget: Budget;

  constructor(evaluate: Evaluate, budget: Budget) {
    this.#evaluate = evaluate;
    this.#budget = budget;
  }

  /**
   * Rates the promising guesses one move deep, and then the best of them a move deeper for each
   * further breadth. Returns the last round's ratings, best first: none if the budget allows none.
   */
  rank(outlook: Outlook, [first, ...later]: readonly [Breadth, ...Breadth[]]): Rating[] {
    let ratings: Rating[] = [];
    unlessTooHard(() => this.#rateCandidates(outlook, first, 1, ratings));
    ratings = bestFirst(ratings);
    for (const [round, { cells, margin }] of later.entries()) {
      const close = ratings.filter(({ worth }) => worth >= ratings[0]!.worth * (1 - margin));
      if (close.length < 2) break;
      const deeper = unlessTooHard(() =>
        close.slice(0, cells).map(({ spot }) => this.rate(outlook, spot, round + 2)),
      );
      if (!deeper) break;
      ratings = bestFirst(deeper);
    }
    return ratings;
  }

  /** @throws TooHard */
  rate(outlook: Outlook, spot: Spot, depth: number): Rating {
    let sum = 0;
    let seen = 0;
    let outcomes = 0;
    forEachOutcome(outlook, spot, this.#budget, (next, chance) => {
      sum += chance * this.#worthOf(next, depth - 1);
      seen += chance;
      outcomes++;
    });
    const worth = seen > 0 ? (sum / seen) * (1 - outlook.risks[spot]!) : 0;
    return { spot, worth, isDead: outcomes < 2 };
  }

  #rateCandidates(
    outlook: Outlook,
    { cells, margin }: Breadth,
    depth: number,
    ratings: Rating[],
  ): void {
    let bar = 0;
    let live = 0;
    for (const { spot, promise } of candidatesOf(outlook)) {
      if (promise < bar || live === cells) return;
      const rating = this.rate(outlook, spot, depth);
      ratings.push(rating);
      if (rating.isDead) continue;
      live++;
      bar ||= promise * (1 - margin);
    }
  }

  #worthOf(outlook: Outlook, depth: number): number {
    if (depth === 0) return this.#evaluate(outlook);
    const safe = tellingSafeCell(outlook);
    if (safe !== undefined) return this.rate(outlook, safe, depth).worth;
    const replies: Rating[] = [];
    this.#rateCandidates(outlook, REPLIES, depth, replies);
    return bestFirst(replies)[0]?.worth ?? this.#evaluate(outlook);
  }
}

const REPLIES: Breadth = { cells: 3, margin: 0.05 };

/** The safe cell whose number is the likeliest to clear its neighbours. */
function tellingSafeCell(outlook: Outlook): Spot | undefined {
  const { zones, risks, knowledge } = outlook;
  let best: Spot | undefined;
  let bestChance = -1;
  for (const spot of outlook.covered) {
    if (zones[spot] !== Zone.settled || risks[spot] || knowledge.status[spot] === Status.open)
      continue;
    const doubt = doubtAround(outlook, spot);
    const chance = looksDead(outlook, spot, doubt) ? -1 : clearChance(outlook, spot, doubt);
    if (chance > bestChance) [best, bestChance] = [spot, chance];
  }
  return best;
}

/** Dead cells come last. Ratings that differ only by rounding keep their order. */
function bestFirst(ratings: readonly Rating[]): Rating[] {
  const live = ratings.filter((rating) => !rating.isDead);
  return (live.length > 0 ? live : ratings).toSorted(
    (a, b) => Math.fround(b.worth) - Math.fround(a.worth),
  );
}
