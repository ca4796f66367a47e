import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { Budget } from '../solver/budget.ts';
import type { GuessHint } from '../solver/hint.ts';
import type { PaddedCell } from '../solver/knowledge.ts';
import { findOdds, type Odds } from '../solver/odds.ts';
import { isAsSafe, safestCell } from '../solver/safest.ts';
import { hintFor } from './advice.ts';
import { candidatesOf } from './candidates.ts';
import { chooseGuess, outlookOf, type Choice } from './choose.ts';
import { unavoidableCells } from './coin-tosses.ts';
import { ADVICE_EFFORT, EFFORTS, LIMITS, type Limits } from './effort.ts';
import {
  isAsLikely,
  mayMatchBest,
  searchableRegions,
  solveEndgame,
  winProbabilityAfter,
  type Endgame,
} from './endgame.ts';
import { Lookahead } from './lookahead.ts';
import { unlessTooHard, type Outlook } from './outlook.ts';

/** How a move compares with the best one. */
export interface Weighing {
  readonly best: Cell;
  readonly bestRisk: number;
  /** Exact where `chances` is present, and otherwise an estimate that gives near ties the benefit. */
  readonly isAsGood: boolean;
  /** The exact chances to win the whole game after each move, with best play from then on. */
  readonly chances?: { readonly guess: number; readonly best: number };
  /** Present when the best guess is not the safest, to say why. */
  readonly advice?: GuessHint;
}

/** Ratings are estimates, so a guess within this share of the best rated is not faulted. */
const DOUBT = 0.01;
/** Ratings are ranked in single precision. */
const ROUNDING = 1e-6;
const ADVICE_LIMITS = LIMITS[ADVICE_EFFORT];

/**
 * Compares opening a covered cell with what a hint would advise. Nothing if only mines are left.
 *
 * @throws ImpossiblePosition if no layout fits.
 */
export function weighGuess(
  position: Position,
  cell: Cell,
  odds = findOdds(position),
): Weighing | undefined {
  const safest = safestCell(position, odds);
  if (safest === undefined) return undefined;
  const { risks } = odds;
  const byRisk = {
    best: safest,
    bestRisk: risks[safest]!,
    isAsGood: isAsSafe(risks[cell]!, risks[safest]!),
  };
  const outlook = outlookOf(position, odds);
  if (!outlook) return byRisk;

  const { knowledge } = outlook;
  const padded = knowledge.toPadded(cell);
  const choice: Choice =
    byRisk.bestRisk > 0
      ? chooseGuess(outlook, ADVICE_LIMITS)
      : { endgame: solveEndgame(outlook, ADVICE_LIMITS), ratings: [] };
  const hint = hintFor(outlook, choice, odds, safest);
  const best = hint.cell;
  const found = { best, bestRisk: hint.risk, advice: hint.reason && hint };
  const chances = chancesOf(choice.endgame, padded, risks[cell]!);
  if (chances) return { ...found, isAsGood: isAsLikely(chances.guess, chances.best), chances };
  if (choice.padded === undefined) return byRisk;
  const isAsGood =
    cell === best || (risks[cell]! < 1 && (matches(outlook, choice, padded) ?? byRisk.isAsGood));
  return { ...found, isAsGood };
}

/**
 * For a position with no safe cell: whether Surefoot would make this guess at some effort, or
 * `weighGuess` would find it as good as any. Most poor guesses are ruled out in a moment.
 */
export function isSoundGuess(position: Position, cell: Cell, odds: Odds): boolean {
  const outlook = outlookOf(position, odds);
  if (!outlook) return false;
  const padded = outlook.knowledge.toPadded(cell);
  return EFFORTS.some((effort) => {
    if (!isContender(outlook, padded, LIMITS[effort])) return false;
    return effort === ADVICE_EFFORT
      ? weighGuess(position, cell, odds)!.isAsGood
      : chooseGuess(outlook, LIMITS[effort]).padded === padded;
  });
}

/** False only for a guess that `chooseGuess` would drop before its costly work, if it rated it. */
function isContender(outlook: Outlook, padded: PaddedCell, limits: Limits): boolean {
  const { regions } = searchableRegions(outlook, limits);
  const region = regions.find(({ paddedCells }) => paddedCells.includes(padded));
  if (region) return mayMatchBest(outlook, region, padded, limits, DOUBT);
  if (unavoidableCells(outlook).includes(padded)) return true;
  const round = limits.rounds[0]!;
  const lookahead = new Lookahead(outlook, new Budget(limits.lookaheadSteps));
  const isInReach = unlessTooHard(() => {
    const { worth } = lookahead.rate(padded, round);
    const outclasses = (rival: PaddedCell): boolean => {
      const rating = lookahead.rate(rival, round);
      return !rating.isDead && worth < rating.worth * (1 - round.margin) * (1 - ROUNDING);
    };
    return !candidatesOf(outlook).slice(0, round.cells).some(outclasses);
  });
  return isInReach ?? true;
}

function chancesOf(endgame: Endgame, padded: PaddedCell, risk: number): Weighing['chances'] {
  const best = endgame.winProbability;
  const guess = risk === 1 ? 0 : winProbabilityAfter(endgame, padded);
  return best === undefined || guess === undefined ? undefined : { guess, best };
}

/** Whether a guess is as good as any. Nothing if the budget runs out. */
function matches(
  outlook: Outlook,
  { endgame, ratings }: Choice,
  padded: PaddedCell,
): boolean | undefined {
  const solution = endgame.solutions.find(({ paddedCells }) => paddedCells.includes(padded));
  const chance = solution?.chanceAfter(padded);
  if (solution && chance !== undefined) {
    return isAsLikely(chance, solution.chance * (solution.isExact ? 1 : 1 - DOUBT));
  }
  if (unavoidableCells(outlook).includes(padded)) return true;
  if (!isContender(outlook, padded, ADVICE_LIMITS)) return false;

  // Putting off a guess that is proved best costs little, so the rival is the best rated.
  const { rounds, lookaheadSteps } = ADVICE_LIMITS;
  const lookahead = new Lookahead(outlook, new Budget(lookaheadSteps));
  const rival = ratings[0] ?? lookahead.rank(rounds.slice(0, 1))[0];
  if (!rival) return undefined;
  const worthOf = (guess: PaddedCell): number => lookahead.rate(guess, rounds[1]!).worth;
  return unlessTooHard(() => worthOf(padded) >= worthOf(rival.padded) * (1 - DOUBT));
}
