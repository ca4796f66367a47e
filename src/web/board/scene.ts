import type { Cell } from '../../core/grid.ts';
import type { InputDevice, Move } from '../../core/move.ts';
import type { Position } from '../../core/position.ts';
import type { KeyBindings } from '../platform/key-bindings.ts';
import type { Look } from './looks/look.ts';
import type { Overlay } from './overlay.ts';
import type { CellSize, Device } from './sizing.ts';

/** What the board shows. A new `position` object means a new game, unless it is `edited`. */
export interface Scene {
  readonly position: Position;
  readonly edited?: boolean;
  /**
   * The position once the moves on their way to a referee have been answered, with any number in the
   * cells that they open. Those are drawn pressed, and input takes them for open.
   */
  readonly expected?: Position;
  /** The cell marked as the place to start. */
  readonly start?: Cell;
  /** A cell to bring the cursor and the view to, whenever it changes. */
  readonly subject?: Cell;
  /** Shows no cell's state, as during a pause. */
  readonly concealed?: boolean;
  /** Takes no moves, though it can still be panned and read. */
  readonly locked?: boolean;
  /** Whether marking a flag makes it a question mark. */
  readonly questionMarks?: boolean;
  /** Which covered cells to draw with a faint mine, for debugging. */
  readonly peek?: (cell: Cell) => boolean;
  /** Drawn over the cells, the first lowest. */
  readonly overlays?: readonly Overlay[];
}

/** The player's choices that bear on the board. */
export interface BoardOptions {
  readonly look: Look;
  readonly device: Device;
  readonly cellSize: CellSize;
  /** Turns a wide board upright in a tall space. */
  readonly upright: boolean;
  /** Shows the whole board, however small that makes the cells. */
  readonly fit: boolean;
  /** Whether a plain click on a number chords. */
  readonly clickChords: boolean;
  readonly holdMs: number;
  /** Swaps tap and hold. */
  readonly flagMode: boolean;
  readonly keys: KeyBindings;
  readonly keysAtPointer: boolean;
}

/** When, on the monotonic clock, and with what a move was made. */
export interface Input {
  readonly at: number;
  readonly device: InputDevice;
  /** Draws the position at once, and runs `rest`, whatever else the move calls for, a frame later. */
  readonly drawThen?: (rest: () => void) => void;
}

/** Whoever runs the game on a board. */
export interface BoardHost {
  /** What a screen reader calls the board. */
  readonly name: string;
  play(move: Move, input: Input): void;
  /** Tells a screen reader. */
  say(text: string): void;
}
