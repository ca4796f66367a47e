// The first guesses of a game come up again and again, so a run of many games works each out once.

import { formatBoardSize } from '../core/board-size.ts';
import type { Cell } from '../core/grid.ts';
import { isOpen, Tile, type Position } from '../core/position.ts';

const MOST_CELLS_KNOWN = 8;
const MOST_ENTRIES = 10_000;

export class OpeningBook {
  readonly #guesses = new Map<string, Cell>();

  /** What `choose` gives, which must depend on the position alone. */
  guessFor(position: Position, choose: () => Cell): Cell {
    const key = keyOf(position);
    if (key === undefined) return choose();
    const guess = this.#guesses.get(key) ?? choose();
    if (this.#guesses.size < MOST_ENTRIES) this.#guesses.set(key, guess);
    return guess;
  }
}

/** Nothing for a position that is past the opening. */
function keyOf(position: Position): string | undefined {
  const { tiles } = position;
  const known: string[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    const tile = tiles[cell]!;
    if (!isOpen(tile) && tile !== Tile.givenMine) continue;
    if (known.push(`${cell}:${tile}`) > MOST_CELLS_KNOWN) return undefined;
  }
  return `${formatBoardSize(position)} ${known.join()}`;
}
