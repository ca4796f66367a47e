// A move is judged from the position before it, and so with no knowledge of the mines.

import { isSoundGuess } from '../bot/weigh-guess.ts';
import { area, squaredDistance, type Cell } from '../core/grid.ts';
import { cellsOpenedBy, type Move } from '../core/move.ts';
import { neighboursShowing, Tile, type Position } from '../core/position.ts';
import { themeOf } from '../patterns/theme-of.ts';
import { Budget } from '../solver/budget.ts';
import type { Odds } from '../solver/odds.ts';
import { proveSafe } from '../solver/prove-safe.ts';
import { isAsSafe, isFairRisk } from '../solver/safest.ts';
import { assess, choseToGuess, hadToGuess } from '../solver/verdict.ts';
import type { Judgement, MissedCell } from './judgement.ts';
import { easiestSafeCell } from './safe-cell.ts';

type Best = NonNullable<Judgement['best']>;

/** A proof's cost grows with the board, and a long game may need hundreds. */
const MOST_CELLS_NAMED = 2500;

interface Terms {
  /** The game's guess rule, unless that is classic. */
  readonly guesses?: 'fair' | 'strict';
  /** For weighing a guess at clearly worse odds against the best. Past it, that is `unknown`. */
  readonly weighing?: Budget;
}

export const UNKNOWN: Judgement = {
  verdict: 'unknown',
  risk: null,
  unavoidable: false,
  mistake: false,
};

export function judgeSafe(cell: Cell): Judgement {
  return { verdict: 'safe', risk: 0, best: { cell, risk: 0 }, unavoidable: false, mistake: false };
}

/** A deal spares the first cell. A layout from elsewhere may have, unless the cell was a mine. */
export function judgeFirst(position: Position, cell: Cell, wasMine: boolean): Judgement {
  if (!wasMine) return judgeSafe(cell);
  const risk = position.mines / area(position);
  return { verdict: 'forced-guess', risk, best: { cell, risk }, unavoidable: true, mistake: false };
}

/**
 * @param hitMine Shows that the move was not safe where the odds are not exact, and not forgiven.
 */
export function judge(
  position: Position,
  move: Required<Move>,
  odds: Odds,
  hitMine: boolean,
  { guesses, weighing = new Budget(Infinity) }: Terms = {},
): Judgement {
  const opened = cellsOpenedBy(position, move);
  const assessment = assess(position, move, odds);
  const { verdict, risk, unavoidable } = assessment;
  if (risk === 0) return judgeSafe(opened[0]!);

  const safest = nearestOfSafest(position, odds, opened[0]!);
  const hadSafe = safest.risk === 0;
  const facts = { ...assessment, best: odds.exact || hadSafe ? safest : undefined };
  if (guesses && !hitMine && hadToGuess(assessment)) {
    return { ...facts, forgiven: true, mistake: false };
  }
  const wasWorse =
    risk === null ? hadSafe && hitMine : hadSafe || risk === 1 || !isFairRisk(risk, safest.risk);
  if (unavoidable || !wasWorse) return { ...facts, mistake: false };

  if (verdict === 'forced-guess' && opened.length === 1) {
    if (weighing.left <= 0) return UNKNOWN;
    const riskierButBest = weighing.payFor(() => isSoundGuess(position, opened[0]!, odds));
    return { ...facts, riskierButBest, mistake: !riskierButBest };
  }
  const missed = hadSafe ? missedCell(position, move, odds) : undefined;
  const best = missed ? { cell: missed.cell, risk: 0 } : facts.best;
  const punished = guesses === 'strict' && hitMine && choseToGuess(assessment);
  return { ...facts, best, mistake: true, missed, ...(punished && { punished }) };
}

function nearestOfSafest(position: Position, { risks }: Odds, near: Cell): Best {
  let lowest = 1;
  for (let cell = 0; cell < risks.length; cell++) {
    if (risks[cell]! < lowest) lowest = risks[cell]!;
  }
  let best = near;
  let bestDistance = Infinity;
  for (let cell = 0; cell < risks.length; cell++) {
    if (!isAsSafe(risks[cell]!, lowest)) continue;
    const distance = squaredDistance(position, near, cell);
    if (distance >= bestDistance) continue;
    best = cell;
    bestDistance = distance;
  }
  return { cell: best, risk: risks[best]! };
}

/** If a chord relied on a flag that was provably wrong, that is the cell to learn from. */
function missedCell(
  position: Position,
  { kind, cell }: Required<Move>,
  { risks, exact }: Odds,
): MissedCell | undefined {
  const flags = kind === 'chord' ? neighboursShowing(position, cell, Tile.flag) : [];
  const disproved = flags.filter((flag) => risks[flag] === 0);
  const missed = easiestSafeCell(position, cell, disproved.length > 0 ? disproved : undefined);
  if (!missed || !exact || area(position) > MOST_CELLS_NAMED) return missed;
  return { ...missed, theme: themeOf(proveSafe(position, missed.cell), position) };
}
