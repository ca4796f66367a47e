import { useSignal, useSignalEffect } from '@preact/signals';
import type { Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { useBoard } from '../../board/board-view.tsx';
import type { Board } from '../../board/board.ts';
import type { Orientation } from '../../board/orientation.ts';
import type { BoardOptions, Scene } from '../../board/scene.ts';
import { fittingSize, type Room } from '../../board/sizing.ts';
import { useData } from '../../data/data.ts';

/** In CSS pixels: the least at which a game can be followed, and at which a proof can be read. */
const SMALLEST_CELLS = { watching: 11, reading: 18 };
/** For a board that does not fit. Expert's sixteen rows then span a phone. */
const SCROLLING_CELL = 22;

interface Space {
  readonly shown: Orientation;
  readonly room: Room;
}

interface StudyBoard {
  readonly name: string;
  readonly scene: Scene;
  /** Cells that are played on are as large as in a game. */
  readonly purpose: keyof typeof SMALLEST_CELLS | 'playing';
  readonly upright: boolean;
  /** Two cells to keep in one view, for which the cells may be as small as for watching. */
  readonly together?: readonly [Cell, Cell];
  readonly onMove?: (move: Move) => void;
}

/** A board that is shown whole, unless its cells would then be too small for their purpose. */
export function useStudyBoard({ purpose, upright, together, ...setup }: StudyBoard): Board {
  const { boardOptions } = useData();
  const space = useSignal<Space | undefined>(undefined);
  const sizing = purpose !== 'playing' && sizingIn(space.value, purpose, together);
  // A click on a number must reach `onMove`, whatever the player's setting.
  const options = { ...boardOptions.value, ...sizing, upright, clickChords: true };
  const board = useBoard({ ...setup, options });
  useSignalEffect(() => void (space.value = { shown: board.shown.value, room: board.room.value }));
  return board;
}

function sizingIn(
  space: Space | undefined,
  purpose: keyof typeof SMALLEST_CELLS,
  together: StudyBoard['together'],
): Pick<BoardOptions, 'fit' | 'cellSize'> {
  const fitting = space ? fittingSize(space.shown, space.room) : Infinity;
  const usual = { fit: fitting >= SMALLEST_CELLS[purpose], cellSize: SCROLLING_CELL };
  if (usual.fit || !space || !together) return usual;
  const [[x, y], [otherX, otherY]] = [
    space.shown.pointOf(together[0]),
    space.shown.pointOf(together[1]),
  ];
  // With a cell to spare on each side.
  const span = { width: Math.abs(x - otherX) + 3, height: Math.abs(y - otherY) + 3 };
  const cellSize = fittingSize(span, space.room);
  if (cellSize >= SCROLLING_CELL) return usual;
  if (cellSize <= fitting) return { ...usual, fit: fitting >= SMALLEST_CELLS.watching };
  return cellSize >= SMALLEST_CELLS.watching ? { ...usual, cellSize } : usual;
}
