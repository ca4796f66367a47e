// What kind of move this is, from the position before it. The review and the guess rules both ask
// here, so a rule forgives just the guesses that the review excuses.

import type { Cell } from '../core/grid.ts';
import { cellsOpenedBy, type Move } from '../core/move.ts';
import type { Position } from '../core/position.ts';
import { chordRisk } from './chord-risk.ts';
import type { Odds } from './odds.ts';
import { isUnavoidable } from './unavoidable.ts';

/**
 * `safe`: the risk was 0. `blunder`: it was 1. `forced-guess`: no cell was provably safe.
 * `needless-guess`: one was. `unknown`: the position was beyond the budget.
 */
export type Verdict = 'safe' | 'blunder' | 'forced-guess' | 'needless-guess' | 'unknown';

export interface Assessment {
  readonly verdict: Verdict;
  /** The chance of hitting a mine, from the open numbers and the mine count; `null` if unknown. */
  readonly risk: number | null;
  /** A sound guess: no play elsewhere could have told more, so it was as well to take it now. */
  readonly unavoidable: boolean;
}

/** The move must open something. */
export function assess(position: Position, move: Required<Move>, odds: Odds): Assessment {
  const opened = cellsOpenedBy(position, move);
  const risk = riskOf(position, move, opened, odds);
  if (risk === 0) return { verdict: 'safe', risk, unavoidable: false };
  if (risk === 1) return { verdict: 'blunder', risk, unavoidable: false };
  const guess = odds.risks.includes(0) ? 'needless-guess' : 'forced-guess';
  const unavoidable = isUnavoidable(position, opened, odds);
  return { verdict: risk === null ? 'unknown' : guess, risk, unavoidable };
}

/** Whether it is a guess that had to be made, now or later. The guess rules make it safe. */
export function hadToGuess({ verdict, unavoidable }: Assessment): boolean {
  return verdict === 'forced-guess' || unavoidable;
}

/** Whether it is a guess that the player could have done without. The strict rule makes it lose. */
export function choseToGuess({ verdict, unavoidable }: Assessment): boolean {
  return verdict === 'needless-guess' && !unavoidable;
}

/** A risk of 0 or 1 is a proof, which stands even if the other odds are estimates. */
function riskOf(
  position: Position,
  { kind, cell }: Required<Move>,
  opened: readonly Cell[],
  odds: Odds,
): number | null {
  const risks = opened.map((target) => odds.risks[target]!);
  if (risks.includes(1)) return 1;
  if (risks.every((risk) => risk === 0)) return 0;
  if (!odds.exact) return null;
  return kind === 'chord' ? chordRisk(position, cell, odds) : risks[0]!;
}
