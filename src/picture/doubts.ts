// Stage 10: the cells that a person should check. A needless doubt costs a glance, and a missing
// one may cost the game.

import type { Cell } from '../core/grid.ts';
import type { Side } from '../core/shown-position.ts';
import type { Board } from './board.ts';
import { edgeOf, unsureSides } from './extent.ts';

import { GLYPHS } from './network.ts';

import { brokenNumbers, oddNumbers } from './rules.ts';
import { cellsIn } from './seed.ts';
import { isDigit } from './tiles.ts';

type NamedGroup = Board['groups'][number];

/** The logarithm of the odds by which a symbol must beat the next best. */
const SAFE_MARGIN = 1.5;

export function doubtfulCells(board: Board, unframed: readonly Side[]): Cell[] {
  const { grid, groups, symbols } = board;
  const unsure = groups.filter(
    (group) => group.margin < SAFE_MARGIN || looksWrong(group) || group.hasRival,
  );
  const cells = [
    ...unsure.flatMap((group) => group.cells),

    ...brokenNumbers(grid, symbols, unframed),
    ...oddNumbers(grid, symbols),
  ];
  return cells;
}

function looksWrong({ chances, symbol, cells, margin }: NamedGroup): boolean {
  if (!chances) return false;
  const chance = chances[GLYPHS.indexOf(symbol === 'H' ? '?' : symbol)] ?? 0;
  // A digit that fits its neighbours many times over needs less from its shape.
  const isBorneOut = isDigit(symbol) && cells.length > 3 && margin > 3 * SAFE_MARGIN;
  return chance < (isBorneOut ? 0.25 : 0.6);
}

/** The outermost cells on each side where the board may have been ended too soon. */
export function doubtfulEdges({ extent, tileAt }: Board): Cell[] {
  return unsureSides(extent, tileAt).flatMap((side) => cellsIn(extent, edgeOf(extent, side)));
}
