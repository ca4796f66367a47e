// Checks a hint from the numbers that it cites alone. It shares no code with the solver.

import { arrangements, cellsWhere, givenMines, ruleOf } from './brute-force.ts';

/** Returns what is wrong with a hint's proof, or nothing if it holds. */
export function faultIn(hint, position) {
  const known = givenMines(position);
  for (const [index, deduction] of hint.proof.entries()) {
    const fault = faultInDeduction(deduction, position, known);
    if (fault) return `deduction ${index + 1} ${fault}`;
    for (const cell of deduction.mines) known.set(cell, true);
    for (const cell of deduction.safe) known.set(cell, false);
  }
  return hint.proof.at(-1).safe.includes(hint.cell) ? undefined : 'the cell is not cleared';
}

function faultInDeduction(deduction, position, known) {
  for (const { cell, covers, need } of deduction.numbers) {
    if (position.tiles[cell] > 8) return 'cites a covered cell';
    // A deduction may leave an earlier one unused, and treat its cells as unknown.
    const usable = new Map([...known].filter(([near]) => !covers.includes(near)));
    const rule = ruleOf(position, cell, usable);
    if (rule.need !== need || String(rule.covers) !== String(covers)) return 'misreads a number';
  }
  if (deduction.rule === 'count') return faultInCount(deduction, position, known);

  const { numbers, mines, safe } = deduction;
  const cells = [...new Set(numbers.flatMap((number) => number.covers))];
  const claims = [...mines.map((cell) => [cell, 0]), ...safe.map((cell) => [cell, 1])];
  for (const [cell, need] of claims) {
    if (!cells.includes(cell)) return 'settles a cell that no cited number touches';
    const opposite = [...numbers, { covers: [cell], need }];
    if (!arrangements(cells, opposite).next().done) return 'does not follow';
  }
  return undefined;
}

function faultInCount({ numbers, safe, count }, position, known) {
  const [goal, ...others] = safe;
  const cited = new Set(numbers.flatMap((number) => number.covers));
  if (others.some((cell) => cited.has(cell) || cited.has(goal))) return 'claims too much';
  const cells = [...cited.add(goal)];
  const unknown = cellsWhere(position, (tile, cell) => tile > 8 && !known.has(cell));
  const left = position.mines - [...known.values()].filter(Boolean).length;
  const elsewhere = unknown.length - cells.length;

  const totals = new Set();
  for (const mines of arrangements(cells, [...numbers, { covers: [goal], need: 1 }])) {
    totals.add(mines.size);
  }
  if ([...totals].some((total) => total <= left && total + elsewhere >= left)) {
    return 'does not follow';
  }
  const sorted = [...totals].sort((a, b) => a - b);
  const isRight = JSON.stringify(count) === JSON.stringify({ left, totals: sorted, elsewhere });
  return isRight ? undefined : 'has wrong arithmetic';
}
