import { sizeOf } from './board-size.ts';
import { Changes } from './changes.ts';
import {
  finalTimeMs,
  metricsAt,
  startMeasuring,
  type FullMetrics,
  type LayoutMetrics,
} from './full-metrics.ts';
import { GameState, type Outcome } from './game-state.ts';
import type { Cell } from './grid.ts';
import { tileAt, type Position } from './position.ts';
import { isMove, type Entry, type Recording } from './record.ts';
import type { Counts } from './tally.ts';
import { distancesAlong, type PointerSample, type Track } from './track.ts';

/** The game after some number of entries. */
interface Frame {
  /** How many changes to the board lead to it. */
  readonly changes: number;
  readonly counts: Counts;
  readonly outcome: Outcome;
  readonly minesLeft: number;
}

/**
 * A recording that can be wound to any moment. The rules play it once, here; a seek only redoes or
 * undoes the changes in between. It starts before the first entry.
 */
export class Replay {
  /** A live view: the tiles change with each seek. */
  readonly position: Position;
  readonly log: readonly Entry[];
  readonly durationMs: number;

  readonly #tiles: Uint8Array;
  readonly #track: Track;
  readonly #distances: Float64Array;
  readonly #board: LayoutMetrics;
  readonly #frames: Frame[] = [];
  readonly #changes = new Changes();
  #index: number;
  #timeMs = 0;

  constructor({ record, track = [], elapsedMs }: Recording) {
    const { board, tally } = startMeasuring(record);
    const game = new GameState({ ...record, log: [] });
    const tiles = Uint8Array.from(game.position.tiles);
    const addFrame = (cells: readonly Cell[]): void => {
      for (const cell of cells) {
        const tile = tileAt(game.position, cell);
        this.#changes.add(cell, tiles[cell]!, tile);
        tiles[cell] = tile;
      }
      const { outcome, minesLeft } = game;
      this.#frames.push({
        changes: this.#changes.length,
        counts: tally.counts,
        outcome,
        minesLeft,
      });
    };
    addFrame([]);
    for (const entry of record.log) {
      const changed = game.apply(entry);
      tally.add(entry, changed, game);
      addFrame(changed);
    }

    this.position = { ...sizeOf(game.position), tiles };
    this.log = game.record.log;
    this.durationMs = finalTimeMs(game, elapsedMs);
    this.#tiles = tiles;
    this.#track = track;
    this.#distances = distancesAlong(track);
    this.#board = board;
    this.#index = this.log.length;
    this.seek(0);
  }

  /** How many entries of the log have been played. */
  get index(): number {
    return this.#index;
  }

  get timeMs(): number {
    return this.#timeMs;
  }

  get outcome(): Outcome {
    return this.#frame.outcome;
  }

  get minesLeft(): number {
    return this.#frame.minesLeft;
  }

  get metrics(): FullMetrics {
    const { counts, outcome } = this.#frame;
    return metricsAt(this.#board, {
      size: this.position,
      counts,
      timeMs: this.#timeMs,
      won: outcome === 'won',
      path: this.#distances[this.#sampleIndex],
    });
  }

  /** Where the pointer is now. A game played by touch or keyboard has none. */
  get pointer(): PointerSample | undefined {
    return this.#track[this.#sampleIndex];
  }

  /** Goes to just after `index` entries, and returns the cells that may have changed. */
  seek(index: number): Cell[] {
    const target = Math.min(Math.max(index, 0), this.log.length);
    const ends = [this.#frame.changes, this.#frames[target]!.changes];
    const [start, end] = [Math.min(...ends), Math.max(...ends)];
    this.#changes.flip(this.#tiles, start, end);
    this.#index = target;
    this.#timeMs = this.log[target - 1]?.timeMs ?? 0;
    return this.#changes.cells(start, end);
  }

  /** Goes to a time on the game's clock, with every entry up to and at that time played. */
  seekTime(timeMs: number): Cell[] {
    const target = Math.min(Math.max(timeMs, 0), this.durationMs);
    const changed = this.seek(countUpTo(this.log, target));
    this.#timeMs = target;
    return changed;
  }

  /** Goes to just after the next or the previous move or undo, or else to that end of the log. */
  step(direction: 1 | -1): Cell[] {
    let index = this.#index + direction;
    while (isAside(this.log[index - 1])) index += direction;
    return this.seek(index);
  }

  get #sampleIndex(): number {
    return countUpTo(this.#track, this.#timeMs) - 1;
  }

  get #frame(): Frame {
    return this.#frames[this.#index]!;
  }
}

function isAside(entry: Entry | undefined): boolean {
  return entry !== undefined && !isMove(entry) && entry.kind !== 'undo';
}

/** How many of the items, which are in order of time, come no later than `timeMs`. */
export function countUpTo(items: readonly { readonly timeMs: number }[], timeMs: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle]!.timeMs <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}
