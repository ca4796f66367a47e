import { neighbours, type Cell } from '../core/grid.ts';
import { Tile, tileAt, type Position } from '../core/position.ts';
import { message } from '../messages/message.ts';
import type { Deduction, Hint, SafeHint } from '../solver/hint.ts';
import { caption } from './caption.ts';
import { cellsOf } from './cited.ts';
import { explainDeduction } from './deduction.ts';
import { explainGuess } from './guess.ts';
import { inSequence, type Step } from './step.ts';

/** With more deductions than this to lead up to the last, they are summed up. */
const MOST_GROUNDS = 4;

/** Tells a hint a little at a time, so that the player can stop once they see it. */
export function explainHint(hint: Hint, position: Position): Step[] {
  switch (hint.kind) {
    case 'solved':
      return [caption('hint.solved')];
    case 'guess':
      return explainGuess(hint);
    case 'safe':
      return [whereToLook(hint, position), ...explainProof(hint, position)];
  }
}

/** Why a cell is safe: any mines that must be found first, and then the reason itself. */
export function explainProof({ cell, wrongFlag, proof }: SafeHint, position: Position): Step[] {
  const [grounds, last] = [proof.slice(0, -1), proof.at(-1)!];
  const found = new Set(grounds.flatMap(({ mines }) => mines));
  // The cell that was asked about comes first, where it is sure to be named.
  const safe = [cell, ...last.safe.filter((other) => other !== cell)];
  const unflag = {
    ...caption('hint.unflag', undefined, { safe: [cell] }),
    unflagged: { cell, message: message('hint.open') },
  };
  return inSequence([
    ...explainGrounds(grounds, position),
    ...explainDeduction({ ...last, safe }, position, found),
    ...(wrongFlag ? [unflag] : []),
  ]);
}

export function whereToLook({ cell, wrongFlag, proof }: SafeHint, position: Position): Step {
  const last = proof.at(-1)!;
  const numbers = cellsOf(last.numbers);
  const area = [...new Set(numbers.flatMap((number) => [number, ...neighbours(position, number)]))];
  const look =
    last.rule === 'count'
      ? caption('hint.count')
      : caption('hint.look', { count: numbers.length }, { area, numbers });
  if (!wrongFlag) return look;
  const id = last.rule === 'count' ? 'hint.wrongFlag.count' : 'hint.wrongFlag.look';
  const unflagged = { cell, message: look.message };
  return { ...caption(id, look.message.values, look.marks), unflagged };
}

/** What the player has flagged already needs confirming, but not explaining. */
function explainGrounds(grounds: readonly Deduction[], position: Position): Step[] {
  const isFlagged = (cell: Cell): boolean => tileAt(position, cell) === Tile.flag;
  const isKnown = ({ mines, safe }: Deduction): boolean =>
    safe.length === 0 && mines.every(isFlagged);
  if (grounds.filter((ground) => !isKnown(ground)).length > MOST_GROUNDS) return [summary(grounds)];

  const flags = [...new Set(grounds.filter(isKnown).flatMap(({ mines }) => mines))];
  const steps: Step[] =
    flags.length > 0 ? [caption('proof.flags', { count: flags.length }, { mines: flags })] : [];
  const found = new Set<Cell>();
  for (const ground of grounds) {
    if (!isKnown(ground)) steps.push(...explainDeduction(ground, position, found));
    for (const mine of ground.mines) found.add(mine);
  }
  return steps;
}

function summary(grounds: readonly Deduction[]): Step {
  const all = (cellsIn: (ground: Deduction) => readonly Cell[]): Cell[] => [
    ...new Set(grounds.flatMap(cellsIn)),
  ];
  const [mines, safe] = [all((ground) => ground.mines), all((ground) => ground.safe)];
  const numbers = all((ground) => cellsOf(ground.numbers));
  const counts = { mineCount: mines.length, safeCount: safe.length };
  return caption('proof.summary', counts, { numbers, mines, safe });
}
