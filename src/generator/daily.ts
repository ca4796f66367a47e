import { DAILY_SIZES, type DailyKind } from '../core/daily-kind.ts';
import { dealLayout } from '../core/deal.ts';
import type { Grade } from '../core/grade.ts';
import { cellAt, type Cell } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';
import type { Layout } from '../core/layout.ts';
import { seededRandom } from '../core/random.ts';
import { surveyLayout } from '../core/survey.ts';
import { Budget } from '../solver/budget.ts';
import { gradeLayout } from './playthrough.ts';

export interface DailyBoard {
  readonly layout: Layout;
  readonly start: Cell;
  readonly grade: Grade;
}

/** Changing any of this changes every day's board. */
const RECIPES: Record<DailyKind, { seed: string; leastBbbv: number }> = {
  large: { seed: 'daily', leastBbbv: 0 },
  // A small board can all but clear itself at the first click.
  small: { seed: 'small daily', leastBbbv: 20 },
};
/** The start keeps this far from the edges. */
const INSET = 2;

/**
 * The board of a date, written `2026-12-25`: the first solvable layout of that date's sequence.
 * With no budget, being solvable is a fact about the layout, on which every correct solver agrees.
 *
 * @param secret For a board that only its holder can deal, as a club's is.
 */
export function dailyBoard(date: string, kind: DailyKind = 'large', secret = ''): DailyBoard {
  const size = DAILY_SIZES[kind];
  const { seed, leastBbbv } = RECIPES[kind];
  const random = seededRandom(`${seed} ${checkDate(date)}${secret}`);
  const within = (side: number): number => INSET + random(side - 2 * INSET);
  const start = cellAt(size, [within(size.width), within(size.height)]);
  for (;;) {
    const layout = dealLayout(size, 'opening', start, random);
    if (surveyLayout(layout).bbbv < leastBbbv) continue;
    const grade = gradeLayout(layout, start, 'counting', new Budget(Infinity));
    if (grade) return { layout, start, grade };
  }
}

function checkDate(date: string): string {
  const [year = 0, month = 0, day = 0] = /^\d{4}-\d\d-\d\d$/.test(date)
    ? date.split('-').map(Number)
    : [];
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  if (day >= 1 && day <= days) return date;
  throw new InputError('option', 'date', `${quote(date)} is not a date such as 2026-12-25.`);
}
