// The steps that show what one number, two numbers or a pattern proves.

import { neighbours, type Cell } from '../core/grid.ts';
import { Tile, tileAt, type Position } from '../core/position.ts';
import type { CitedNumber, Deduction } from '../solver/hint.ts';
import { caption } from './caption.ts';
import { cellsOf, figuresOf, overlapOf } from './cited.ts';
import { explainCount } from './count.ts';
import { atMost, exactly, type Step } from './step.ts';
import { explainChain } from './supposition.ts';

/** @param found The mines that earlier deductions have proved. */
export function explainDeduction(
  deduction: Deduction,
  position: Position,
  found: ReadonlySet<Cell>,
): Step[] {
  const isMine = (cell: Cell): boolean =>
    found.has(cell) || tileAt(position, cell) === Tile.givenMine;
  switch (deduction.rule) {
    case 'single':
      return [explainSingle(deduction, position, isMine)];
    case 'pair':
      return (deduction.mines.length > 0 ? explainOverlap : explainSubset)(deduction, position);
    case 'pattern':
      return explainPattern(deduction, position);
    case 'chain':
      return explainChain(deduction, position);
    case 'count':
      return explainCount(deduction, position, isMine);
  }
}

function explainSingle(
  { numbers, mines, safe }: Deduction,
  position: Position,
  isMine: (cell: Cell) => boolean,
): Step {
  const cited = numbers[0]!;
  const [figures, number] = [figuresOf(position, cited), [cited.cell]];
  if (mines.length > 0) return caption('proof.filled', figures, { number, mines });
  const values = { ...figures, count: safe.length };
  if (figures.value === 0) return caption('proof.zero', values, { number, safe });
  const touched = neighbours(position, cited.cell).filter(isMine);
  return caption('proof.satisfied', values, { number, mines: touched, safe });
}

/** All the cells of one number are among those of another, which needs no more mines. */
function explainSubset({ numbers, safe }: Deduction, position: Position): Step[] {
  const [inner, outer] = numbers as [CitedNumber, CitedNumber];
  const { need } = inner;
  const first = { number: [inner.cell], a: inner.covers };
  const both = { ...first, other: [outer.cell], b: outer.covers };
  const holds = { a: exactly(need), b: exactly(need) };
  return [
    { ...caption('proof.needs', figuresOf(position, inner), first), holds: { a: holds.a } },
    { ...caption('proof.includes', figuresOf(position, outer), both), holds },
    { ...caption('proof.subset', { need, count: safe.length }, { ...both, safe }), holds },
  ];
}

/** One number needs more mines than it can have in the cells that it shares with another. */
function explainOverlap({ numbers, mines, safe }: Deduction, position: Position): Step[] {
  const [greater, lesser] = numbers as [CitedNumber, CitedNumber];
  const [ofGreater, ofLesser] = [figuresOf(position, greater), figuresOf(position, lesser)];
  const first = { number: [lesser.cell], a: overlapOf(greater, lesser).shared };
  const both = { ...first, other: [greater.cell], b: greater.covers };
  const isWithin = safe.length === 0;
  const a = (isWithin ? exactly : atMost)(lesser.need);
  const holds = { a, b: exactly(greater.need) };
  const steps: Step[] = [
    { ...caption(isWithin ? 'proof.needs' : 'proof.allows', ofLesser, first), holds: { a } },
    { ...caption('proof.needsMore', ofGreater, both), holds },
    {
      ...caption('proof.overflow', { need: lesser.need, count: mines.length }, { ...both, mines }),
      holds,
    },
  ];
  if (isWithin) return steps;
  const values = { ...ofLesser, count: safe.length };
  const cleared = caption('proof.sharedSatisfy', values, { ...first, safe });
  return [...steps, { ...cleared, holds: { a: exactly(lesser.need) } }];
}

/** Each end of the pattern is an overlap, which proves one of its two mines. */
function explainPattern(deduction: Deduction & { rule: 'pattern' }, position: Position): Step[] {
  const { numbers: line, pattern, safe } = deduction;
  const numbers = cellsOf(line);
  const isPlain = line.every((number) => figuresOf(position, number).found === 0);
  const ends = [line, line.toReversed()].map(([lesser, greater]): Step => {
    const { shared, onlyGreater } = overlapOf(greater!, lesser!);
    const values = { ...figuresOf(position, lesser!), greater: tileAt(position, greater!.cell) };
    const marks = { number: [lesser!.cell], other: [greater!.cell], a: shared, mines: onlyGreater };
    return { ...caption('proof.patternEnd', values, marks), holds: { a: atMost(1) } };
  });
  return [
    caption(isPlain ? 'proof.pattern' : 'proof.reducedPattern', { pattern }, { numbers }),
    ...ends,
    caption('proof.patternDone', { count: safe.length }, { numbers, mines: deduction.mines, safe }),
  ];
}
