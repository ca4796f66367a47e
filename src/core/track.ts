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

/** The pointer's way through a game. It decides nothing: the log alone does. */
export type Track = readonly PointerSample[];

/**
 * For each sample, how far the pointer has gone by then, in cells. What it did before the clock
 * started is left out.
 */
export function distancesAlong(track: Track): Float64Array {
  const distances = new Float64Array(track.length);
  for (let index = 1; index < track.length; index++) {
    const [from, to] = [track[index - 1]!, track[index]!];
    const step = to.timeMs > 0 ? Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2) : 0;
    distances[index] = distances[index - 1]! + step / TRACK_UNITS;
  }
  return distances;
}
