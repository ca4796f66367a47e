// What the workers can be asked. Arguments and results are plain data.

import type { BoardSize } from '../../core/board-size.ts';
import type { Grade } from '../../core/grade.ts';
import type { Cell } from '../../core/grid.ts';
import type { Position } from '../../core/position.ts';
import { dailyBoard } from '../../generator/daily.ts';
import { dealNoGuess, type NoGuessResult } from '../../generator/no-guess.ts';
import { reviewGame, reviewLoss } from '../../review/review.ts';
import { findOdds, type Odds } from '../../solver/odds.ts';
import { digestsOf } from '../storage/digests.ts';
import { analysisOf, hintSteps, proofBefore } from './explanations.ts';
import { warmUp } from './warm-up.ts';

interface Order {
  readonly size: BoardSize;
  readonly start: Cell;
  readonly seed: string;
  readonly grade?: Grade;
}

export const TASKS = {
  odds: (position: Position): Odds => findOdds(position),
  dealNoGuess(
    { size, start, seed, grade }: Order,
    onProgress?: (spent: number) => void,
  ): NoGuessResult {
    return dealNoGuess(size, start, seed, { grade, onProgress });
  },
  warmUp,
  dailyBoard,
  hintSteps,
  proofBefore,
  analysisOf,
  reviewGame,
  reviewLoss,
  digestsOf,
};
