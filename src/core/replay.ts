import { sizeOf } from './board-size.ts';
import {
  finalTimeMs,
  metricsAt,
  startMeasuring,
  type FullMetrics,
  type LayoutMetrics,
} from './full-metrics.ts';
import { GameState, type Outcome } from './game-state.ts';
import type { Cell } from './grid.ts';
import { tileAt, type Position, type Tile } from './position.ts';
import { isMove, type Entry, type Recording } from './record.ts';
import type { Counts } from './tally.ts';
import type { PointerSample, Track } from './track.ts';

/** The game after some number of entries, and how the last of them changed the board. */
interface Frame {
  readonly cells: readonly Cell[];
  /** For each cell, its tile before XOR its tile after: the one step then works both ways. */
  readonly flips: readonly Tile[];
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
  readonly #board: LayoutMetrics;
  readonly #frames: Frame[] = [];
  #index: number;
  #timeMs = 0;

  constructor({ record, track = [], elapsedMs }: Recording) {
    const { board, tally } = startMeasuring(record);
    const game = new GameState({ ...record, log: [] });
    const tiles = Uint8Array.from(game.position.tiles);
    const addFrame = (cells: readonly Cell[]): void => {
      const flips = cells.map((cell) => tiles[cell]! ^ tileAt(game.position, cell));
      const { outcome, minesLeft } = game;
      const frame = { cells, flips, counts: tally.counts, outcome, minesLeft };
      flip(tiles, frame);
      this.#frames.push(frame);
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
    const won = outcome === 'won';
    return metricsAt(this.#board, { size: this.position, counts, timeMs: this.#timeMs, won });
  }

  /** Where the pointer is now. A game played by touch or keyboard has none. */
  get pointer(): PointerSample | undefined {
    return this.#track[countUpTo(this.#track, this.#timeMs) - 1];
  }

  /** Goes to just after `index` entries, and returns the cells that may have changed. */
  seek(index: number): Cell[] {
    const target = Math.min(Math.max(index, 0), this.log.length);
    const crossed = this.#frames.slice(
      Math.min(this.#index, target) + 1,
      Math.max(this.#index, target) + 1,
    );
    for (const frame of crossed) flip(this.#tiles, frame);
    this.#index = target;
    this.#timeMs = this.log[target - 1]?.timeMs ?? 0;
    return crossed.flatMap(({ cells }) => cells);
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

  get #frame(): Frame {
    return this.#frames[this.#index]!;
  }
}

function flip(tiles: Uint8Array, { cells, flips }: Frame): void {
  cells.forEach((cell, index) => (tiles[cell]! ^= flips[index]!));
}

function isAside(entry: Entry | undefined): boolean {
  return entry !== undefined && !isMove(entry) && entry.kind !== 'undo';
}

/** How many of the items, which are in order of time, come no later than `timeMs`. */
function countUpTo(items: readonly { readonly timeMs: number }[], timeMs: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle]!.timeMs <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}
