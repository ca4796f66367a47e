import { findAdvice } from '../bot/advice.ts';
import { pointOf, type Cell, type Grid, type Point } from '../core/grid.ts';
import type { Position } from '../core/position.ts';
import { isWhole, type ShownPosition } from '../core/shown-position.ts';
import type { Role } from '../explain/caption.ts';
import { explainHint } from '../explain/hint.ts';
import { captionInEnglish } from '../explain/in-english.ts';
import { explainCrop, type CropHint } from '../explain/shown.ts';
import type { Step } from '../explain/step.ts';
import { themeOf } from '../patterns/theme-of.ts';
import type * as solver from '../solver/hint.ts';
import { findShownOdds } from '../solver/shown.ts';
import { effortIn, type MoveOptions } from './analysis.ts';
import { checkCell, checkOptions } from './arguments.ts';
import { checkShownPosition } from './position.ts';

/** What `findHint` finds. With `solved`, only mines are left. */
export type Hint =
  SafeHint | GuessHint | { readonly kind: 'solved'; readonly steps: readonly HintStep[] };

/** A cell that is safe to open, and why. */
export interface SafeHint {
  readonly kind: 'safe';
  readonly cell: Point;
  /** Whether the cell has a flag, which must come off before it opens. */
  readonly wrongFlag: boolean;
  /** The pattern that the proof uses, such as `reduced-1-2`. More may be added. */
  readonly theme: string;
  /** Each deduction rests only on the position and those before it. The last one clears `cell`. */
  readonly proof: readonly Deduction[];
  readonly steps: readonly HintStep[];
}

/** No cell was proved safe, and this is the one to try. */
export interface GuessHint {
  readonly kind: 'guess';
  readonly cell: Point;
  /** Its chance of a mine. */
  readonly risk: number;
  /** If false, the risk is an estimate, and a safe cell may have been missed. */
  readonly exact: boolean;
  /** The chance to win the whole game with best play, where that is known exactly. */
  readonly winProbability?: number;
  readonly steps: readonly HintStep[];
}

/** One link of a proof, for a program to check or draw. */
export interface Deduction {
  /** One number, two, a known pattern, a longer chain, or the count of mines. More may be added. */
  readonly rule: 'single' | 'pair' | 'pattern' | 'chain' | 'count';
  /** The open numbers that it uses. */
  readonly numbers: readonly Point[];
  /** What it proves. */
  readonly mines: readonly Point[];
  readonly safe: readonly Point[];
}

/** A hint is told to a person a step at a time, so that they can stop once they see it. */
export interface HintStep {
  /** In English. The wording may change. */
  readonly text: string;
  /** The cells that it speaks of, to be highlighted. */
  readonly cells: readonly Point[];
}

/** Which hint to give. */
export interface HintOptions extends MoveOptions {
  /** Of equally easy proofs, the one nearest to this cell is given. The default is `[0, 0]`. */
  readonly near?: Point;
}

/**
 * A safe cell with its easiest proof, or else the best guess. A flag on a safe cell comes first.
 * The default effort is `deep`, as in the app.
 *
 * @throws InputError if no layout fits the position.
 */
export function findHint(position: ShownPosition, options?: HintOptions): Hint {
  const seen = checkShownPosition(position);
  const { near = [0, 0] } = checkOptions(options);
  const effort = effortIn(options);
  const [cell, odds] = [checkCell(seen, near), findShownOdds(seen)];
  if (!isWhole(seen)) {
    return asPlainData(explainCrop(seen, odds, cell), seen);
  }
  const hint = findAdvice(seen, cell, odds, effort);
  return asPlainData({ hint, steps: explainHint(hint, seen) }, seen);
}

function asPlainData({ hint, steps: told, withRing }: CropHint, position: ShownPosition): Hint {
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => pointOf(position, cell));
  const steps = told.map((step) => ({
    text: captionInEnglish(step, position),
    cells: points(cellsMarkedIn(step)),
  }));
  if (hint.kind === 'solved') return { kind: 'solved', steps };
  const cell = pointOf(position, hint.cell);
  if (hint.kind === 'guess') {
    const { kind, risk, exact, winProbability } = hint;
    const prospect = winProbability === undefined ? {} : { winProbability };
    return { kind, cell, risk, exact, ...prospect, steps };
  }
  return {
    kind: 'safe',
    cell,
    wrongFlag: hint.wrongFlag,
    theme: withRing
      ? themeOf(withRing.hint, withRing.position)
      : themeOf(hint, position as Position),
    proof: plainProof(hint.proof, position),
    steps,
  };
}

export function plainProof(proof: readonly solver.Deduction[], grid: Grid): Deduction[] {
  const points = (cells: readonly Cell[]): Point[] => cells.map((cell) => pointOf(grid, cell));
  return proof.map(({ rule, numbers, mines, safe }) => ({
    rule,
    numbers: points(numbers.map((number) => number.cell)),
    mines: points(mines),
    safe: points(safe),
  }));
}

function cellsMarkedIn({ marks }: Step): Cell[] {
  const cells = new Set(Object.keys(marks).flatMap((role) => marks[role as Role] ?? []));
  return [...cells].sort((a, b) => a - b);
}
