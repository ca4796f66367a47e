// Turns what one number or two prove into deductions that a hint can cite.

import type { Cell } from '../core/grid.ts';
import type { CitedNumber, Deduction, PatternName } from './hint.ts';
import type { Knowledge, PaddedCell } from './knowledge.ts';
import { pairsWith, verdictOf } from './local-rules.ts';
import { countOf, type Mask } from './mask.ts';

export function cite(knowledge: Knowledge, clue: PaddedCell): CitedNumber {
  return {
    cell: knowledge.cellOf(clue),
    covers: cellsIn(knowledge, clue, knowledge.unknownAround[clue]!),
    need: knowledge.need[clue]!,
  };
}

function cellsIn(knowledge: Knowledge, centre: PaddedCell, mask: Mask): Cell[] {
  return knowledge.paddedIn(centre, mask).map((padded) => knowledge.cellOf(padded));
}

export function singleDeductions(knowledge: Knowledge, clue: PaddedCell): Deduction[] {
  const verdict = verdictOf(knowledge, clue);
  if (!verdict) return [];
  const number = cite(knowledge, clue);
  return [{ rule: 'single', numbers: [number], mines: [], safe: [], [verdict]: number.covers }];
}

/** A classic pattern that starts at the clue comes first, ahead of the pairs that make it up. */
export function pairDeductions(knowledge: Knowledge, clue: PaddedCell): Deduction[] {
  const pairs = pairsWith(knowledge, clue).map(({ greater, lesser, mines, safe }): Deduction => ({
    rule: 'pair',
    numbers: [cite(knowledge, greater), cite(knowledge, lesser)],
    mines: cellsIn(knowledge, greater, mines),
    safe: cellsIn(knowledge, lesser, safe),
  }));
  return pairs.length > 0 ? [...patternsFrom(knowledge, clue), ...pairs] : [];
}

/** The needs along a line, and which of the numbers have a mine straight across from them. */
const PATTERNS: readonly { name: PatternName; needs: number[]; minesAt: number[] }[] = [
  { name: '1-2-1', needs: [1, 2, 1], minesAt: [0, 2] },
  { name: '1-2-2-1', needs: [1, 2, 2, 1], minesAt: [1, 2] },
];

/** The four walls of covered cells that a line of numbers can run along. */
const WALLS: readonly { mask: Mask; across: number; down: number }[] = [
  { mask: 0x00_00_07, across: 0, down: -1 },
  { mask: 0x07_00_00, across: 0, down: 1 },
  { mask: 0x01_01_01, across: -1, down: 0 },
  { mask: 0x04_04_04, across: 1, down: 0 },
];

function patternsFrom(knowledge: Knowledge, first: PaddedCell): Deduction[] {
  const { need, unknownAround, stride } = knowledge;
  return WALLS.flatMap(({ mask, across, down }) =>
    PATTERNS.flatMap(({ name, needs, minesAt }): Deduction[] => {
      const line = needs.map((_, index) => first + index * (across === 0 ? 1 : stride));
      const fits = (clue: PaddedCell, index: number): boolean =>
        need[clue] === needs[index] &&
        (unknownAround[clue]! & ~mask) === 0 &&
        countOf(unknownAround[clue]!) > need[clue]!;
      if (!line.every(fits)) return [];
      const numbers = line.map((clue) => cite(knowledge, clue));
      const mines = minesAt.map((at) => knowledge.cellOf(line[at]! + down * stride + across));
      const covered = new Set(numbers.flatMap((number) => number.covers));
      const safe = [...covered].filter((cell) => !mines.includes(cell));
      return [{ rule: 'pattern', pattern: name, numbers, mines, safe }];
    }),
  );
}
