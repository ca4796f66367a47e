// Hints for a crop or a position with no total, in steps that mark only the cells shown.

import { area, type Cell } from '../core/grid.ts';
import { tileAt, type Position } from '../core/position.ts';
import { cutSidesOf, type ShownPosition } from '../core/shown-position.ts';
import { message, sentences } from '../messages/message.ts';
import { findHint } from '../solver/find-hint.ts';
import type { Deduction, Hint, SafeHint } from '../solver/hint.ts';
import type { Odds } from '../solver/odds.ts';
import { Ringed } from '../solver/ring.ts';
import type { FlagVerdicts, ShownOdds } from '../solver/shown.ts';
import { caption, type Caption, type Marks, type Role } from './caption.ts';
import { chanceOf } from './chance.ts';
import { adviseGuess } from './guess.ts';
import { explainProof, whereToLook } from './hint.ts';
import type { Step } from './step.ts';

export interface CropHint {
  /** Its proof leaves out the cells beyond the edge. A guess is the safest, with no chance to win. */
  readonly hint: Hint;
  /** The first says where to look, or that nothing is safe. The rest are the proof or the guess. */
  readonly steps: Step[];
  /** For a safe cell: the whole proof, and the position with its ring, which it is a proof on. */
  readonly withRing?: { readonly hint: SafeHint; readonly position: Position };
}

/**
 * `findHint` and `explainHint` in one, for a position that is not whole.
 *
 * @param odds From `findShownOdds`. The proof is of one of the cells that they give as safe.
 */
export function explainCrop(shown: ShownPosition, odds: Odds, near: Cell = 0): CropHint {
  const ringed = new Ringed(shown);
  const { position } = ringed;
  // With no risk, a cell of the ring is never the one to open.
  const risks = new Float64Array(area(position)).fill(NaN);
  odds.risks.forEach((risk, cell) => (risks[ringed.fromShown(cell)] = risk));
  const found = findHint(position, ringed.fromShown(near), { risks, exact: odds.exact }, 'numbers');
  const isCut = cutSidesOf(shown).length > 0;
  if (found.kind === 'solved') {
    return { hint: found, steps: [caption(isCut ? 'shown.solved' : 'hint.solved')] };
  }
  const cell = ringed.toShown([found.cell])[0]!;
  if (found.kind === 'guess') {
    const hint = { ...found, cell, safest: { cell, risk: found.risk } };
    const unproved = isCut ? 'shown.guess.cut' : 'shown.guess.noTotal';
    const advice = adviseGuess({ ...hint, exact: false });
    return { hint, steps: [caption(odds.exact ? unproved : 'guess.tangled'), ...advice] };
  }
  const steps = [
    whereToLook(found, position),
    ...explainProof(worthTelling(found, ringed), position),
  ];
  return {
    hint: { ...found, cell, proof: proofOnShown(found, ringed) },
    steps: steps.map((step) => stepOnShown(step, ringed)),
    withRing: { hint: found, position },
  };
}

/** Nobody needs telling that a 0 clears its neighbours beyond the edge, or can open a cell there. */
function worthTelling(hint: SafeHint, ringed: Ringed): SafeHint {
  const isShown = (cell: Cell): boolean => ringed.toShown([cell]).length > 0;
  const isObvious = ({ rule, numbers, safe }: Deduction): boolean =>
    rule === 'single' && tileAt(ringed.position, numbers[0]!.cell) === 0 && !safe.some(isShown);
  const grounds = hint.proof.slice(0, -1).filter((ground) => !isObvious(ground));
  const last = hint.proof.at(-1)!;
  return { ...hint, proof: [...grounds, { ...last, safe: last.safe.filter(isShown) }] };
}

function proofOnShown({ proof }: SafeHint, ringed: Ringed): SafeHint['proof'] {
  return proof.map((deduction) => ({
    ...deduction,
    numbers: deduction.numbers.map(({ cell, covers, need }) => ({
      cell: ringed.toShown([cell])[0]!,
      covers: ringed.toShown(covers),
      need,
    })),
    mines: ringed.toShown(deduction.mines),
    safe: ringed.toShown(deduction.safe),
  }));
}

function stepOnShown(step: Step, ringed: Ringed): Step {
  const onShown = (marks: Marks): Marks =>
    Object.fromEntries(rolesIn(marks).map(([role, cells]) => [role, ringed.toShown(cells)]));
  const { marks, earlier, unflagged, known } = step;
  const outside = rolesIn(marks)
    .map(([role, cells]) => [role, ringed.beyond(cells)] as const)
    .filter(([role, points]) => role !== 'area' && points.length > 0);
  const fresh = outside.filter(([role]) => !known?.some((told) => told === role));
  const count = new Set(fresh.flatMap(([, points]) => points.map(String))).size;
  return {
    ...step,
    marks: onShown(marks),
    ...(count > 0 && { message: sentences(step.message, message('shown.beyond', { count })) }),
    ...(outside.length > 0 && { beyond: Object.fromEntries(outside) }),
    ...(earlier && { earlier: onShown(earlier) }),
    ...(unflagged && { unflagged: { ...unflagged, cell: ringed.toShown([unflagged.cell])[0]! } }),
  };
}

function rolesIn(marks: Marks): [Role, readonly Cell[]][] {
  return (Object.keys(marks) as Role[]).flatMap((role) =>
    marks[role] ? [[role, marks[role]]] : [],
  );
}

/** Nothing if every flag is proved. */
export function explainFlags({ wrong, unproved }: FlagVerdicts): Caption[] {
  return [
    caption('shown.flags.wrong', { count: wrong.length }, { wrong }),
    caption('shown.flags.unproved', { count: unproved.length }, { a: unproved }),
  ].filter(({ message: { values } }) => values?.count !== 0);
}

/** Nothing if nothing was assumed. */
export function explainAssumption({ assumed }: ShownOdds): Caption[] {
  return assumed ? [caption('shown.assumed', { density: chanceOf(assumed.density) })] : [];
}
