import { area, type Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { Budget } from '../solver/budget.ts';
import type { PaddedCell } from '../solver/knowledge.ts';
import type { Odds } from '../solver/odds.ts';
import { safestCell } from '../solver/safest.ts';
import { unavoidableCells } from './coin-tosses.ts';
import type { Limits } from './effort.ts';
import { solveEndgame, type Endgame } from './endgame.ts';
import { WEIGHTS } from './evaluate.ts';
import { Lookahead, type Rating } from './lookahead.ts';
import { OpeningBook } from './opening-book.ts';
import { Outlook, unlessTooHard } from './outlook.ts';

/** A guess, and the work that led to it. */
export interface Choice {
  /** Missing where nothing better than the safest cell is known. */
  readonly padded?: PaddedCell;
  readonly endgame: Endgame;
  /** Best first. Empty where the guess is proved to be a best move. */
  readonly ratings: readonly Rating[];
}

/** Looking ahead holds several outlooks at once, and would get nowhere with ones harder than this. */
export const OUTLOOK_STEPS = 1_000_000;
/** A vast board has a vast frontier even where none of it is tangled. */
const STEPS_PER_CELL = 3;

const books = new WeakMap<Limits, OpeningBook>();

/** A cell proved safe, or else the best guess. Nothing if only mines are left. */
export function bestCell(position: Position, odds: Odds, limits: Limits): Cell | undefined {
  const safest = safestCell(position, odds);
  if (safest === undefined || odds.risks[safest] === 0) return safest;
  if (!odds.exact) return safest;
  if (!books.has(limits)) books.set(limits, new OpeningBook());
  return books.get(limits)!.guessFor(position, () => {
    const outlook = outlookOf(position, odds);
    const padded = outlook && chooseGuess(outlook, limits).padded;
    return padded === undefined ? safest : outlook!.knowledge.cellOf(padded);
  });
}

/** Nothing if the position is too tangled to count. */
export function outlookOf(position: Position, odds: Odds): Outlook | undefined {
  if (!odds.exact) return undefined;
  const budget = new Budget(OUTLOOK_STEPS + STEPS_PER_CELL * area(position));
  return unlessTooHard(() => Outlook.of(position, odds, budget));
}

/** For a position with no safe cell: a move proved best if there is one, or else the best rated. */
export function chooseGuess(outlook: Outlook, limits: Limits, weights = WEIGHTS): Choice {
  const endgame = solveEndgame(outlook, limits);
  const searched = endgame.solutions.map((solution) => solution.best);
  const proved = searched.length > 0 ? searched : unavoidableCells(outlook);
  if (proved.length > 0) return { padded: outlook.safestOf(proved), endgame, ratings: [] };
  // The safest start is a corner, which is also the likeliest to open an area.
  if (outlook.covered.length === area(outlook.knowledge.size)) return { endgame, ratings: [] };
  const lookahead = new Lookahead(outlook, new Budget(limits.lookaheadSteps), weights);
  const ratings = lookahead.rank(limits.rounds);
  return { padded: ratings[0]?.padded, endgame, ratings };
}
