import { sizeOf } from '../core/board-size.ts';
import { GameState, type GameView } from '../core/game-state.ts';
import type { Grade } from '../core/grade.ts';
import type { Cell } from '../core/grid.ts';
import type { Layout } from '../core/layout.ts';
import { cellsOpenedBy, type Move } from '../core/move.ts';
import type { Random } from '../core/random.ts';
import {
  guessRuleField,
  isMove,
  type Action,
  type Aid,
  type Entry,
  type GameRecord,
  type GuessRule,
  type Header,
  type WinRule,
} from '../core/record.ts';

/** Says which cells gain or lose a mine before a move that opens something, if any do. */
export type MineMover = (game: GameState, move: Required<Move>) => readonly Cell[] | undefined;

/** A game not yet begun, for a program that brings the mines itself. It has no id and no date. */
export function recordOfLayout(
  layout: Layout,
  winRule: WinRule = 'open',
  guesses: GuessRule = 'classic',
): GameRecord {
  const size = sizeOf(layout);
  const rules = { winRule, ...guessRuleField(guesses) };
  return {
    header: { id: '', size, deal: 'unknown', ...rules, origin: 'known', date: 0, device: 'mouse' },
    layout,
    log: [],
  };
}

/**
 * Runs one game: it deals, keeps the mines and the guess rule, and writes the log. Whoever plays sees only `game`, and
 * brings the time, since the referee has no clock.
 */
export class Referee {
  readonly #state: GameState;
  #mover: MineMover | undefined;

  /**
   * Goes on from `record`. One that contradicts itself raises an `InputError`.
   *
   * @param mover From `mineMover`. A game with a guess rule can open nothing until it has one.
   */
  constructor(record: GameRecord, mover?: MineMover) {
    this.#state = new GameState(record);
    this.#mover = mover;
  }

  /** For a page, which has to fetch the mover first. */
  useMover(mover: MineMover): void {
    this.#mover = mover;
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

  /** Comes just before the first open, at `cell`. It deals by `random`, unless the mines are laid. */
  begin(cell: Cell, random: Random, stamp: Pick<Header, 'date' | 'device'>): void {
    this.#state.begin(cell, random, stamp);
  }

  /** Takes the result of a search, which is too slow to be run from here. */
  layFound(layout: Layout, grade?: Grade): void {
    this.#state.layFound(layout, grade);
  }

  /** Logs an entry, and returns the cells that it changed. */
  apply(entry: Entry): readonly Cell[] {
    if (!this.#state.header.guesses || !this.#opens(entry)) return this.#state.apply(entry);
    if (!this.#mover) throw new Error('A guess rule needs a mover.');
    const moved = this.#mover(this.#state, entry);
    return this.#state.apply(moved ? { ...entry, moved } : entry);
  }

  /** The one way out for the mines. If the game is ranked and unfinished, it logs `aid` first. */
  disclose(aid: Aid, timeMs = this.#state.timeMs): GameRecord {
    if (this.#state.keepsSecret) this.apply({ kind: 'aid', aid, timeMs });
    return this.#state.record;
  }

  #opens(action: Action): action is Required<Move> {
    const { position, dealt, over } = this.#state;
    return dealt && !over && isMove(action) && cellsOpenedBy(position, action).length > 0;
  }
}
