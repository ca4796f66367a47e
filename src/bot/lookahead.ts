// Rates a guess by the positions that its numbers would lead to.

import type { Budget } from '../solver/budget.ts';
import { Status, type PaddedCell } from '../solver/knowledge.ts';
import { firstBit, RING } from '../solver/mask.ts';
import { candidatesOf } from './candidates.ts';
import type { Round } from './effort.ts';
import { scoreOf, termsOf, WEIGHTS, type Terms } from './evaluate.ts';
import { unlessTooHard, type Outlook } from './outlook.ts';
import { progressChance } from './surroundings.ts';

export interface Rating {
  readonly padded: PaddedCell;
  /** The estimated chance to win by it, as a multiple of the estimate for the position as it stands. */
  readonly worth: number;
  /** Whether the cell can show only one number, so that it can always wait. */
  readonly isDead: boolean;
}

/** How many guesses are tried in a supposed position. */
const REPLIES = 2;
/** With more safe moves in hand than this, play is all but sure to go on. */
const FEW_SAFE_MOVES = 3;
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
  padded: PaddedCell,
  budget: Budget,
): Generator<{ next: Outlook; chance: number }> {
  const safety = 1 - outlook.risks[padded]!;
  let unseen = safety;
  let outcomes = 0;
  for (const need of likelyNeeds(outlook, padded)) {
    const next = outlook.suppose(padded, need, budget);
    if (!next) continue;
    const chance = Math.exp(next.logLayouts - outlook.logLayouts);
    yield { next, chance };
    unseen -= chance;
    // A second outcome, however rare, is what shows that the cell is not dead.
    if (unseen < safety * (++outcomes > 1 ? NEGLIGIBLE : ROUNDING)) return;
  }
}

/** The numbers of mines that a cell's unknown neighbours could hold, nearest to the mean first. */
function likelyNeeds({ knowledge, risks }: Outlook, padded: PaddedCell): number[] {
  let mean = 0;
  let unknown = 0;
  for (let rest = RING; rest; rest &= rest - 1) {
    const near = knowledge.neighbour(padded, firstBit(rest));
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

/** How much further a line of play may be followed. */
export type Reach = Pick<Round, 'moves' | 'rarest'>;

/** What is left of a reach after a move's outcome of this chance. */
export function reachAfter({ moves, rarest }: Reach, chance: number): Reach {
  return { moves: moves - 1, rarest: rarest / chance };
}

/** The moves to try in a supposed position. With none, it is scored as it stands. */
export function repliesIn(outlook: Outlook, { moves, rarest }: Reach): PaddedCell[] {
  if (moves === 0 || rarest > 1) return [];
  const safe = tellingSafeCells(outlook);
  if (safe.length === 0) return candidatesOf(outlook, outlook.notable).slice(0, REPLIES);
  return safe.length > FEW_SAFE_MOVES ? [] : safe.slice(0, 1);
}

export class Lookahead {
  readonly #outlook: Outlook;
  readonly #budget: Budget;
  readonly #weights: Terms;
  readonly #scoreNow: number;

  constructor(outlook: Outlook, budget: Budget, weights = WEIGHTS) {
    this.#outlook = outlook;
    this.#budget = budget;
    this.#weights = weights;
    this.#scoreNow = scoreOf(termsOf(outlook), weights);
  }

  /**
   * Rates the promising guesses, and in each later round looks further for those that stay in the
   * running. Returns the last round's ratings, best first: none if the budget allows none.
   */
  rank(rounds: readonly Round[]): Rating[] {
    let leaders: Rating[] = [];
    let paddedCells = candidatesOf(this.#outlook);
    for (const [index, round] of rounds.entries()) {
      const ratings: Rating[] = [];
      const isFinished = unlessTooHard(() => {
        for (const padded of paddedCells.slice(0, round.cells))
          ratings.push(this.rate(padded, round));
        return true;
      });
      // A round that was cut short is still better than none.
      if (isFinished || index === 0) leaders = leadersOf(ratings, round.margin);
      if (!isFinished || leaders.length < 2) break;
      paddedCells = leaders.map(({ padded }) => padded);
    }
    return leaders;
  }

  /** @throws TooHard */
  rate(padded: PaddedCell, reach: Reach, outlook = this.#outlook): Rating {
    let sum = 0;
    let seen = 0;
    let outcomes = 0;
    for (const { next, chance } of outcomesOf(outlook, padded, this.#budget)) {
      sum += chance * this.worthOf(next, reachAfter(reach, chance));
      seen += chance;
      outcomes++;
    }
    const worth = seen > 0 ? (sum / seen) * (1 - outlook.risks[padded]!) : 0;
    return { padded, worth, isDead: outcomes < 2 };
  }

  /** @throws TooHard */
  worthOf(outlook: Outlook, reach: Reach): number {
    const replies = repliesIn(outlook, reach);
    if (replies.length === 0) {
      return Math.exp(scoreOf(termsOf(outlook), this.#weights) - this.#scoreNow);
    }
    return Math.max(...replies.map((padded) => this.rate(padded, reach, outlook).worth));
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

/** The safe cells whose numbers may prove another safe, the likeliest first. */
function tellingSafeCells(outlook: Outlook): PaddedCell[] {
  return outlook.notable
    .filter((padded) => outlook.knowledge.status[padded] === Status.safe)
    .map((padded) => ({ padded, chance: progressChance(outlook, padded) }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .map(({ padded }) => padded);
}
