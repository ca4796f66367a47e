// Tells a proof from many numbers as players find it: suppose the cell were a mine, and follow on.

import type { Cell } from '../core/grid.ts';
import { counted } from '../core/words.ts';
import type { CitedNumber } from '../solver/hint.ts';
import { step, type HintStep } from './step.ts';
import type { Wording } from './wording.ts';

/** A longer story is harder to follow than the numbers themselves. */
const MOST_NUMBERS = 8;

export function explainChain(
  numbers: readonly CitedNumber[],
  cell: Cell,
  words: Wording,
): HintStep[] {
  const cited = numbers.map((number) => number.cell);
  const links = numbers.length <= MOST_NUMBERS ? followMine(numbers, cell, words) : undefined;
  const verdict = `${words.cell(cell)} is safe.`;
  if (!links) {
    const text = `No way of placing mines satisfies all ${numbers.length} of these numbers with a mine on that cell`;
    const area = [...new Set(numbers.flatMap((number) => number.covers))];
    return [
      step(`Try a mine at ${words.cell(cell)}. ${text}, so ${verdict}`, {
        area,
        numbers: cited,
        safe: [cell],
      }),
    ];
  }
  return [
    step(`Suppose that ${words.cell(cell)} were a mine.`, { area: [cell], numbers: cited }),
    ...links,
    step(`That cannot be, so ${verdict}`, { numbers: cited, safe: [cell] }),
  ];
}

/** Nothing if one number at a time does not lead to a contradiction. */
function followMine(
  numbers: readonly CitedNumber[],
  cell: Cell,
  words: Wording,
): HintStep[] | undefined {
  const isMine = new Map([[cell, true]]);
  const links: HintStep[] = [];
  for (;;) {
    const states = numbers.map((number) => ({
      number,
      free: number.covers.filter((at) => !isMine.has(at)),
      need: number.need - number.covers.filter((at) => isMine.get(at)).length,
    }));
    const broken = states.find(({ free, need }) => need < 0 || need > free.length);
    if (broken) {
      const { number, need } = broken;
      const fault =
        need < 0 ? 'would touch too many mines' : 'would be short of room for its mines';
      const cells = { area: number.covers, numbers: [number.cell] };
      return [...links, step(`But then ${words.number(number)} ${fault}.`, cells)];
    }
    const forced = states.find(({ free, need }) => free.length > 0 && need % free.length === 0);
    if (!forced) return undefined;
    const { number, free, need } = forced;
    for (const at of free) isMine.set(at, need > 0);
    const rest = free.length === 1 ? words.cell(free[0]!) : `its other ${free.length} cells`;
    const outcome =
      need === 0
        ? `would be satisfied, leaving ${rest} empty`
        : `could only have its last ${need === 1 ? 'mine at' : `${counted(need, 'mine')} on`} ${rest}`;
    links.push(
      step(`Then ${words.number(number)} ${outcome}.`, { area: free, numbers: [number.cell] }),
    );
  }
}
