// What the guessing themes ask for, by exact odds or exact search.

import { outlookOf } from '../bot/choose.ts';
import { LIMITS } from '../bot/effort.ts';
import { isAsLikely, solveEndgame, winProbabilityAfter } from '../bot/endgame.ts';
import type { Cell } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import type { Odds } from '../solver/odds.ts';
import { isAsSafe } from '../solver/safest.ts';
import { isUnavoidable } from '../solver/unavoidable.ts';
import type { GuessThemeId } from './themes.ts';

export interface Guesses {
  /** The right answers. None, if the position does not pose the theme's question. */
  readonly best: readonly Cell[];
  /** For `best-guess`: the chance to win the game after opening each cell in doubt. */
  readonly wins?: ReadonlyMap<Cell, number>;
}

export function cellsInDoubt({ risks }: Odds): Cell[] {
  return [...risks.keys()].filter((cell) => risks[cell]! > 0 && risks[cell]! < 1);
}

export function bestGuesses(position: Position, odds: Odds, theme: GuessThemeId): Guesses {
  const { risks } = odds;
  const cells = cellsInDoubt(odds);
  if (!odds.exact || risks.includes(0)) return { best: [] };
  if (theme === 'safest-cell') {
    const lowest = cells.reduce((least, cell) => Math.min(least, risks[cell]!), 1);
    return { best: cells.filter((cell) => isAsSafe(risks[cell]!, lowest)) };
  }
  if (theme === 'fifty-fifty') {
    const even = cells.filter((cell) => isAsSafe(risks[cell]!, 0.5) && isAsSafe(0.5, risks[cell]!));
    return { best: even.filter((cell) => isUnavoidable(position, [cell], odds)) };
  }

  const outlook = outlookOf(position, odds);
  if (!outlook) return { best: [] };
  const { knowledge } = outlook;
  const endgame = solveEndgame(outlook, LIMITS.fast);
  const wins = new Map<Cell, number>();
  for (const cell of cells) {
    const chance = winProbabilityAfter(endgame, knowledge.toPadded(cell));
    if (chance === undefined) return { best: [] };
    wins.set(cell, chance);
  }
  return {
    best: cells.filter((cell) => isAsLikely(wins.get(cell)!, endgame.winProbability!)),
    wins,
  };
}

/** A smaller lead is too fine for a person to see. */
const CLEAR_LEAD = 0.05;

/** Whether the answers stand out from the other cells in doubt, and for the theme's own reason. */
export function isClearCut({ best, wins }: Guesses, odds: Odds, theme: GuessThemeId): boolean {
  const { risks } = odds;
  const [answer] = best;
  const others = cellsInDoubt(odds).filter((cell) => !best.includes(cell));
  if (answer === undefined || others.length < best.length) return false;
  switch (theme) {
    case 'fifty-fifty':
      return best.length === 2;
    case 'safest-cell':
      return others.every((cell) => risks[cell]! >= risks[answer]! + CLEAR_LEAD);
    case 'best-guess':
      return (
        others.every((cell) => wins!.get(cell)! <= wins!.get(answer)! - CLEAR_LEAD) &&
        others.some((cell) => isAsSafe(risks[cell]!, risks[answer]!))
      );
  }
}
