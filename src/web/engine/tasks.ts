// What the workers can be asked. Arguments and results are plain data.

import type { BoardSize } from '../../core/board-size.ts';
import type { Grade } from '../../core/grade.ts';
import type { Cell } from '../../core/grid.ts';
import type { Position } from '../../core/position.ts';
import { dailyBoard } from '../../generator/daily.ts';
import { dealNoGuess, type NoGuessResult } from '../../generator/no-guess.ts';
import { findHint } from '../../solver/find-hint.ts';
import type { Hint } from '../../solver/hint.ts';
import { findOdds, type Odds } from '../../solver/odds.ts';

interface Order {
  readonly size: BoardSize;
  readonly start: Cell;
  readonly seed: string;
  readonly grade?: Grade;
}

export const TASKS = {
  odds: (position: Position): Odds => findOdds(position),
  hint: (position: Position, near?: Cell): Hint => findHint(position, near),
  dailyBoard,
  dealNoGuess(
    { size, start, seed, grade }: Order,
    onProgress?: (spent: number) => void,
  ): NoGuessResult {
    return dealNoGuess(size, start, seed, { grade, onProgress });
  },
};
