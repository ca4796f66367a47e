// The steps of a proof from the count of mines that are left.

import { area, type Cell } from '../core/grid.ts';
import { isOpen, tileAt, type Position } from '../core/position.ts';
import type { Deduction, MineCount } from '../solver/hint.ts';
import { caption } from './caption.ts';
import { cellsOf, coveredBy } from './cited.ts';
import { atLeast, atMost, exactly, type Step } from './step.ts';
import { supposing } from './supposition.ts';

export function explainCount(
  deduction: Deduction & { rule: 'count' },
  position: Position,
  isMine: (cell: Cell) => boolean,
): Step[] {
  const { count, safe } = deduction;
  const [numbers, a] = [cellsOf(deduction.numbers), coveredBy(deduction.numbers)];
  const cleared = { count: safe.length };
  if (!count) return [caption('proof.count.unshown', cleared, { numbers, safe })];

  const { left, totals } = count;
  const total = position.mines;
  if (left === 0) return [caption('proof.count.none', { ...cleared, total }, { safe })];

  const b = Array.from({ length: area(position) }, (_, cell) => cell).filter(
    (cell) => !isOpen(tileAt(position, cell)) && !isMine(cell),
  );
  const all = { b: exactly(left) };
  const sum = caption('proof.count.left', { left, total, found: total - left }, { b });
  const cell = safe[0]!;
  if (!a.includes(cell) && totals[0]! > left) {
    const holds = { ...all, a: atLeast(left) };
    const values = { left, count: numbers.length };
    return [
      { ...sum, holds: all },
      { ...caption('proof.count.needed', values, { numbers, a, b }), holds },
      { ...caption('proof.count.spent', cleared, { a, b, safe }), holds },
    ];
  }
  const cited = { numbers, a: [...new Set([cell, ...a])] };
  return [{ ...sum, holds: all }, ...supposing(safe, misfit(count, cited))];
}

/** Why the mines would not add up. */
function misfit(
  { left, totals, elsewhere }: MineCount,
  marks: Record<'numbers' | 'a', readonly Cell[]>,
): Step[] {
  const many = totals.find((total) => total > left);
  const few = totals.findLast((total) => total < left);
  if (few === undefined) {
    const tooMany = caption('proof.count.tooMany', { many: many!, left }, marks);
    return [{ ...tooMany, holds: { a: atLeast(many!) } }];
  }
  const holds = many === undefined ? { a: atMost(few) } : {};
  const held =
    many === undefined
      ? caption('proof.count.few', { few }, marks)
      : caption('proof.count.fewOrMany', { few, many }, marks);
  return [
    { ...held, holds },
    { ...caption('proof.count.short', { elsewhere, left }, marks), holds },
  ];
}
