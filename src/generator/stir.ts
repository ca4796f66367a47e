import type { Grade } from '../core/grade.ts';
import { neighbours, type Cell } from '../core/grid.ts';
import { mineCells, type Layout } from '../core/layout.ts';
import type { Random } from '../core/random.ts';
import { gradeLayout } from './playthrough.ts';

/**
 * Tries moving a mine to a safe cell, many times, and keeps each move that leaves the layout
 * solvable. A grown layout needs only one number at a time, and this brings in harder reasoning.
 */
export function stir(
  layout: Layout,
  start: Cell,
  random: Random,
  { moves, ceiling }: { readonly moves: number; readonly ceiling: Grade },
): Layout {
  const isMine = layout.isMine.slice();
  const stirred = { ...layout, isMine };
  const opening = [start, ...neighbours(layout, start)];
  const mines = mineCells(layout);
  const safe = [...isMine.keys()].filter((cell) => !isMine[cell] && !opening.includes(cell));
  if (mines.length === 0 || safe.length === 0) return stirred;
  const swap = (from: number, to: number): void => {
    [mines[from], safe[to]] = [safe[to]!, mines[from]!];
    isMine[mines[from]] = 1;
    isMine[safe[to]] = 0;
  };
  for (let move = 0; move < moves; move++) {
    const from = random(mines.length);
    const to = random(safe.length);
    swap(from, to);
    if (gradeLayout(stirred, start, ceiling) === undefined) swap(from, to);
  }
  return stirred;
}
