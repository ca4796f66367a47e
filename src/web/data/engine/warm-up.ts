import { LEVELS } from '../../../core/board-size.ts';
import type { Header } from '../../../core/record.ts';
import { dealNoGuess } from '../../../generator/no-guess.ts';
import { reviewLoss } from '../../../review/review.ts';

/** Deals a board and loses on it, so that the code is compiled before a player waits for it. */
export function warmUp(): void {
  const size = LEVELS.Expert;
  const dealt = dealNoGuess(size, 0, 'warm-up');
  if (!dealt.found) return;
  const { layout } = dealt;
  const header: Header = {
    id: '',
    size,
    deal: 'no-guess',
    winRule: 'open',
    origin: 'known',
    date: 0,
    device: 'mouse',
  };
  const log = [0, layout.isMine.lastIndexOf(1)].map(
    (cell) => ({ kind: 'open', cell, timeMs: 0 }) as const,
  );
  reviewLoss({ header, layout, log });
}
