import type { Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isOpen, tileAt, type Position } from '../../../core/position.ts';
import type { Orientation } from '../orientation.ts';
import type { BoardHost, BoardOptions, Scene } from '../scene.ts';
import type { Viewport } from '../viewport.ts';

/** The board, as mouse, touch and keys see it. */
export interface Controls extends Pick<BoardHost, 'play' | 'say'> {
  readonly scene: Scene;
  /** What a move is chosen by. */
  readonly expected: Position;
  readonly options: BoardOptions;
  readonly orientation: Orientation;
  readonly viewport: Viewport;
  readonly cursor: Cell;
  /** Listens to the whole window, for as long as the board is on the page. */
  listen<Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void;
  /** Puts the keyboard's cursor and the focus on a cell. */
  aimAt(cell: Cell): void;
  /** Does the same, and shows the cursor. */
  moveCursor(cell: Cell): void;
  /** Shows a move that is not yet made: cells depressed, or a mark. With no move, takes it back. */
  preview(move?: Move): void;
}

/** A source of moves. `reset` forgets a press in progress, so that its release plays nothing. */
export interface InputSource {
  reset(): void;
}

/** A number chords, and any other cell gets `otherwise`. */
export function chordOr(
  otherwise: 'open' | 'mark',
  position: Position,
  cell: Cell | undefined,
): Move {
  const onNumber = cell !== undefined && isOpen(tileAt(position, cell));
  return { kind: onNumber ? 'chord' : otherwise, cell };
}
