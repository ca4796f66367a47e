import { useSignal, useSignalEffect } from '@preact/signals';
import type { Move } from '../../../core/move.ts';
import { useBoard } from '../../board/board-view.tsx';
import type { Board } from '../../board/board.ts';
import type { Scene } from '../../board/scene.ts';
import { fittingSize } from '../../board/sizing.ts';
import { useData } from '../../data/data.ts';

/** In CSS pixels: the least at which a game can be followed, and at which a proof can be read. */
const SMALLEST_CELLS = { watching: 11, reading: 18 };
/** For a board that does not fit. Expert's sixteen rows then span a phone. */
const SCROLLING_CELL = 22;

interface StudyBoard {
  readonly name: string;
  readonly scene: Scene;
  /** Cells that are played on are as large as in a game. */
  readonly purpose: keyof typeof SMALLEST_CELLS | 'playing';
  readonly upright: boolean;
  readonly onMove?: (move: Move) => void;
}

/** A board that is shown whole, unless its cells would then be too small for their purpose. */
export function useStudyBoard({ purpose, upright, ...setup }: StudyBoard): Board {
  const { boardOptions } = useData();
  const fitting = useSignal(Infinity);
  const sizing = purpose !== 'playing' && {
    fit: fitting.value >= SMALLEST_CELLS[purpose],
    cellSize: SCROLLING_CELL,
  };
  // A click on a number must reach `onMove`, whatever the player's setting.
  const options = { ...boardOptions.value, ...sizing, upright, clickChords: true };
  const board = useBoard({ ...setup, options });
  useSignalEffect(() => void (fitting.value = fittingSize(board.shown.value, board.room.value)));
  return board;
}
