import { sizeOf } from '../core/board-size.ts';
import { GameState, type GameView } from '../core/game-state.ts';
import type { Grade } from '../core/grade.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import { seededRandom } from '../core/random.ts';
import type { Aid, Entry, GameRecord, Header, WinRule } from '../core/record.ts';

/** A game not yet begun, for a program that brings the mines itself. It has no id and no date. */
export function recordOfLayout(layout: Layout, winRule: WinRule = 'open'): GameRecord {
  const size = sizeOf(layout);
  return {
    header: { id: '', size, deal: 'unknown', winRule, origin: 'known', date: 0, device: 'mouse' },
    layout,
    log: [],
  };
}

/**
 * Runs one game: it deals, keeps the mines and writes the log. Whoever plays sees only `game`, and
 * brings the time, since the referee has no clock.
 */
export class Referee {
  readonly #state: GameState;

  /** Goes on from `record`. One that contradicts itself raises an `InputError`. */
  constructor(record: GameRecord) {
    this.#state = new GameState(record);
  }

  /** A live view. */
  get game(): GameView {
    return this.#state;
  }

  /**
   * The whole record, for the store in which the game waits to be resumed. All that a person can
   * come to see goes through `disclose`.
   */
  get recordToStore(): GameRecord {
    return this.#state.record;
  }

  /** Comes just before the first open, at `cell`. It deals from `seed`, unless the mines are laid. */
  begin(cell: Cell, seed: string, stamp: Pick<Header, 'date' | 'device'>): void {
    this.#state.begin(cell, seededRandom(seed), stamp);
  }

  /** Takes the result of a search, which is too slow to be run from here. */
  layNoGuess(layout: Layout, grade: Grade): void {
    this.#state.layNoGuess(layout, grade);
  }

  /** Logs an entry, and returns the cells that it changed. */
  apply(entry: Entry): readonly Cell[] {
    return this.#state.apply(entry);
  }

  /** The one way out for the mines. If the game is ranked and unfinished, it logs `aid` first. */
  disclose(aid: Aid, timeMs = this.#state.timeMs): GameRecord {
    if (this.#state.keepsSecret) this.apply({ kind: 'aid', aid, timeMs });
    return this.#state.record;
  }
}
