// Positions for tests and benchmarks of the solver.

import type { BoardSize } from '../src/core/board-size.ts';
import { dealLayout } from '../src/core/deal.ts';
import { area, cellAt, type Cell } from '../src/core/grid.ts';
import type { Layout } from '../src/core/layout.ts';
import { Minefield } from '../src/core/minefield.ts';
import { Tile, type Position } from '../src/core/position.ts';
import { seededRandom } from '../src/core/random.ts';

const SYMBOLS: Record<string, Tile> = {
  '#': Tile.hidden,
  F: Tile.flag,
  '?': Tile.question,
  '*': Tile.givenMine,
};

/** Rows of digits, `#` hidden, `F` flag, `?` question mark and `*` given mine. */
export function positionOf(mines: number, ...rows: string[]): Position {
  const tiles = Array.from(rows.join(''), (symbol) => SYMBOLS[symbol] ?? Number(symbol));
  return { width: rows[0]!.length, height: rows.length, mines, tiles };
}

export function centreOf(size: BoardSize): Cell {
  return cellAt(size, [size.width >> 1, size.height >> 1]);
}

/** A game whose opening, at `start`, has just been played. */
export function startGame(layout: Layout, start: Cell = centreOf(layout)): Minefield {
  const field = new Minefield(layout, 'open');
  field.lay(layout);
  field.play({ kind: 'open', cell: start });
  return field;
}

export function openingLayout(size: BoardSize, seed: string): Layout {
  return dealLayout(size, 'opening', centreOf(size), seededRandom(seed));
}

/** A game in which cells were tried at random, and the safe ones among them opened. */
export function scattered(
  size: BoardSize,
  tries: number,
  seed: string,
): { position: Position; layout: Layout } {
  const layout = openingLayout(size, seed);
  const field = startGame(layout);
  const random = seededRandom(`${seed} tries`);
  for (let tried = 0; tried < tries; tried++) {
    const cell = random(area(size));
    if (!layout.isMine[cell]) field.play({ kind: 'open', cell });
  }
  return { position: field.position, layout };
}
