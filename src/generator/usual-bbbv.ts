import type { BbbvRange } from '../core/bbbv-range.ts';
import type { BoardSize } from '../core/board-size.ts';
import { dealLayout } from '../core/deal.ts';
import { area } from '../core/grid.ts';
import { seededRandom } from '../core/random.ts';
import { surveyLayout } from '../core/survey.ts';

/** Enough for a hundred Expert boards. */
const CELLS_SAMPLED = 50_000;
const MOST_SAMPLES = 200;

/** An estimate of where the middle four fifths of a size's boards lie. It is the same every time. */
export function usualBbbv(size: BoardSize): BbbvRange {
  const random = seededRandom('usual 3BV');
  const count = Math.min(Math.ceil(CELLS_SAMPLED / area(size)), MOST_SAMPLES);
  const samples = Int32Array.from(
    { length: count },
    () => surveyLayout(dealLayout(size, 'safe', 0, random)).bbbv,
  ).sort();
  const tenth = Math.floor(count / 10);
  return [samples[tenth]!, samples[count - 1 - tenth]!];
}
