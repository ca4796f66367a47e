import type { Cell, Grid } from '../../../core/grid.ts';
import { chanceOf } from '../../../explain/chance.ts';
import { captionInEnglish } from '../../../explain/in-english.ts';
import type { Step } from '../../../explain/step.ts';
import { inEnglish } from '../../../messages/english.ts';

/** A step as a sentence, with the highlights that go with it. */
export interface HintStep extends Record<'area' | 'numbers' | 'mines' | 'safe', readonly Cell[]> {
  readonly text: string;
}

export function worded(step: Step, grid: Grid): HintStep {
  const { marks, earlier } = step;
  const all = (...lists: (readonly Cell[] | undefined)[]): Cell[] => lists.flatMap((l) => l ?? []);
  return {
    text: captionInEnglish(step, grid),
    area: all(marks.area, marks.a, marks.best, marks.supposedMines, marks.supposedSafe),
    numbers: all(marks.number, marks.other, marks.numbers, marks.broken),
    mines: all(marks.mines, earlier?.mines),
    safe: all(marks.safe),
  };
}

export function formatChance(chance: number): string {
  return inEnglish(chanceOf(chance));
}
