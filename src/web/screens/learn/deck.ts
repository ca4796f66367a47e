import { GameState } from '../../../core/game-state.ts';
import { isOpen } from '../../../core/position.ts';
import type { GameRecord } from '../../../core/record.ts';

/** The move of a stored game that passed over a safe cell. */
export interface Miss {
  readonly id: string;
  readonly index: number;
}

export interface Problem {
  readonly record: GameRecord;
  /** The entry of the log to stop before. */
  readonly index: number;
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

  /** Gives fewer at the end of the deck. It passes over a game that has been deleted meanwhile. */
  async deal(count: number): Promise<Problem[]> {
    const problems: Problem[] = [];
    while (problems.length < count && this.#left.length > 0) {
      const { id, index } = this.#left.pop()!;
      const record = await this.#read(id);
      if (record && this.#isNew({ record, index })) problems.push({ record, index });
    }
    return problems;
  }

  /** Flags are no evidence, so they make no position a different one. */
  #isNew({ record, index }: Problem): boolean {
    const { position } = new GameState({ ...record, log: record.log.slice(0, index) });
    const numbers = Array.from(position.tiles, (tile) => (isOpen(tile) ? tile : '.')).join('');
    const key = `${position.width} ${position.mines} ${numbers}`;
    if (this.#seen.has(key)) return false;
    this.#seen.add(key);
    return true;
  }
}
