import type { Grade } from '../core/grade.ts';
import type { Cell } from '../core/grid.ts';
import type { ProofThemeId } from '../patterns/themes.ts';
import type { Assessment } from '../solver/verdict.ts';

export type { Verdict } from '../solver/verdict.ts';

/** A covered cell that could be proved safe. */
export interface SafeCell {
  readonly cell: Cell;
  /** The hardest reasoning that the proof takes. */
  readonly reasoning: Grade;
  /** Whether the player had a flag on it. */
  readonly flagged: boolean;
}

export interface MissedCell extends SafeCell {
  /** The pattern that proves it. Absent on a vast board or in a tangle, where a proof is dear. */
  readonly theme?: ProofThemeId;
}

/** What can be said of a move from the position before it. */
export interface Judgement extends Assessment {
  /** The safest cell, which is the move's own if none was safer. Absent if that is not known. */
  readonly best?: { readonly cell: Cell; readonly risk: number };
  /** A guess that the game's guess rule made safe, and so neither luck nor a mistake. */
  readonly forgiven?: boolean;
  /** A guess that the strict rule made hit a mine, and so a mistake and no bad luck. */
  readonly punished?: boolean;
  /** A forced guess at clearly worse odds than the safest, which is the best move all the same. */
  readonly riskierButBest?: boolean;
  /** A blunder, or a guess that passed over a safe cell or clearly better odds and was avoidable. */
  readonly mistake: boolean;
  /** For a mistake, the safe cell that it passed over, if there was one. */
  readonly missed?: MissedCell;
}
