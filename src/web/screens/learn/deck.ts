import { GameState } from '../../../core/game-state.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Move } from '../../../core/move.ts';
import { isOpen, type Position } from '../../../core/position.ts';
import type { GameRecord, Header } from '../../../core/record.ts';

/** The move of a stored game that passed over a safe cell. */
export interface Miss {
  readonly id: string;
  readonly index: number;
}

/** The board as it was before that move. */
export interface Problem {
  readonly position: Position;
  /** The cell that the move was made on. */
  readonly near: Cell;
  readonly header: Header;
}

/** Deals each position once, though a board that was played again may hold it several times. */
export class Deck {
  readonly #left: Miss[];
  readonly #read: (id: string) => Promise<GameRecord | undefined>;
  readonly #seen = new Set<string>();

  constructor(misses: readonly Miss[], read: (id: string) => Promise<GameRecord | undefined>) {
    this.#left = misses.toReversed();
    this.#read = read;
  }

  /** Nothing at the end of the deck. It passes over a game that has been deleted meanwhile. */
  async deal(): Promise<Problem | undefined> {
    for (let miss = this.#left.pop(); miss; miss = this.#left.pop()) {
      const record = await this.#read(miss.id);
      if (!record) continue;
      const { header, log } = record;
      const { position } = new GameState({ ...record, log: log.slice(0, miss.index) });
      const near = (log[miss.index] as Move).cell!;
      if (this.#isNew(position)) return { position, near, header };
    }
    return undefined;
  }

  /** Flags are no evidence, so they make no position a different one. */
  #isNew(position: Position): boolean {
    const numbers = Array.from(position.tiles, (tile) => (isOpen(tile) ? tile : '.')).join('');
    const key = `${position.width} ${position.mines} ${numbers}`;
    if (this.#seen.has(key)) return false;
    this.#seen.add(key);
    return true;
  }
}
