// Rates a guess by the positions that its numbers would lead to.

import type { Budget } from '../solver/budget.ts';
import { Status, type Spot } from '../solver/knowledge.ts';
import { firstBit, RING } from '../solver/mask.ts';
import { candidatesOf } from './candidates.ts';
import type { Round } from './effort.ts';
import type { Evaluate } from './evaluate.ts';
import { unlessTooHard, type Outlook } from './outlook.ts';
import { progressChance } from './surroundings.ts';

export interface Rating {
  readonly spot: Spot;
  /** The mean rating of what may follow, with 0 for a mine. */
  readonly worth: number;
  /** Whether the cell can show only one number, so that it can always wait. */
  readonly isDead: boolean;
}

/** How many guesses are tried in a supposed position. */
const REPLIES = 3;
/** Numbers that together have less than this share of a cell's chances are not followed. */
const NEGLIGIBLE = 0.01;
const ROUNDING = 1e-9;

/**
 * The outlook after each number that a cell may show, the likelier ones first, with the chance that
 * the cell is safe and shows it. Each outlook lasts only until the next.
 *
 * @throws TooHard
 */
export function* outcomesOf(
  outlook: Outlook,
  spot: Spot,
  budget: Budget,
): Generator<{ next: Outlook; chance: number }> {
  const safety = 1 - outlook.risks[spot]!;
  let unseen = safety;
  let outcomes = 0;
  for (const need of likelyNeeds(outlook, spot)) {
    const next = outlook.suppose(spot, need, budget);
    if (!next) continue;
    const chance = Math.exp(next.logLayouts - outlook.logLayouts);
    yield { next, chance };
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
   * Rates the promising guesses one move deep, and those that stay in the running a move deeper in
   * each later round. Returns the last round's ratings, best first: none if the budget allows none.
   */
  rank(outlook: Outlook, rounds: readonly Round[]): Rating[] {
    let leaders: Rating[] = [];
    let spots = candidatesOf(outlook);
    for (const [index, { cells, margin }] of rounds.entries()) {
      const ratings: Rating[] = [];
      const isFinished = unlessTooHard(() => {
        for (const spot of spots.slice(0, cells)) ratings.push(this.rate(outlook, spot, index + 1));
        return true;
      });
      // A round that was cut short is still better than none.
      if (isFinished || index === 0) leaders = leadersOf(ratings, margin);
      if (!isFinished || leaders.length < 2) break;
      spots = leaders.map(({ spot }) => spot);
    }
    return leaders;
  }

  /** @throws TooHard */
  rate(outlook: Outlook, spot: Spot, depth: number): Rating {
    let sum = 0;
    let seen = 0;
    let outcomes = 0;
    for (const { next, chance } of outcomesOf(outlook, spot, this.#budget)) {
      sum += chance * this.#worthOf(next, depth - 1);
      seen += chance;
      outcomes++;
    }
    const worth = seen > 0 ? (sum / seen) * (1 - outlook.risks[spot]!) : 0;
    return { spot, worth, isDead: outcomes < 2 };
  }

  #worthOf(outlook: Outlook, depth: number): number {
    if (depth === 0) return this.#evaluate(outlook);
    const safe = tellingSafeCell(outlook);
    const replies = safe === undefined ? candidatesOf(outlook).slice(0, REPLIES) : [safe];
    if (replies.length === 0) return this.#evaluate(outlook);
    return Math.max(...replies.map((spot) => this.rate(outlook, spot, depth).worth));
  }
}

/** Those within a share of the best, best first. Ratings that differ by rounding keep their order. */
function leadersOf(ratings: readonly Rating[], margin: number): Rating[] {
  const live = ratings.filter((rating) => !rating.isDead);
  const ranked = (live.length > 0 ? live : ratings).toSorted(
    (a, b) => Math.fround(b.worth) - Math.fround(a.worth),
  );
  return ranked.filter(({ worth }) => worth >= ranked[0]!.worth * (1 - margin));
}

/** The safe cell whose number is the likeliest to prove another safe. */
function tellingSafeCell(outlook: Outlook): Spot | undefined {
  let best: Spot | undefined;
  let bestChance = 0;
  for (const spot of outlook.covered) {
    if (outlook.knowledge.status[spot] !== Status.safe) continue;
    const chance = progressChance(outlook, spot);
    if (chance > bestChance) [best, bestChance] = [spot, chance];
  }
  return best;
}
