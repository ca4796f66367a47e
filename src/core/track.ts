/** A track measures a cell as this many units wide and high, as most recordings do in pixels. */
export const TRACK_UNITS = 16;

/** The bits of `PointerSample.buttons`. */
export const BUTTON_BITS = { left: 1, right: 2, middle: 4 } as const;

/** Where the pointer was, in whole units from the board's top left corner. It may be outside. */
export interface PointerSample {
  /** On the game's clock, and never earlier than the sample before. */
  readonly timeMs: number;
  readonly x: number;
  readonly y: number;
  readonly buttons: number;
}

/** The pointer's way through a game. It is for display only: the log alone decides the game. */
export type Track = readonly PointerSample[];
