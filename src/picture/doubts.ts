// Stage 10: the cells that a person should check. A needless doubt costs a glance, and a missing
// one may cost the game.

import type { Cell } from '../core/grid.ts';
import { SIDES, type Side } from '../core/shown-position.ts';
import type { Board } from './board.ts';
import { cellsIn, edgeOf } from './extent.ts';
import { unsureSides } from './grow.ts';
import { GLYPHS } from './network.ts';
import { brokenNumbers, oddNumbers } from './rules.ts';
import { isDigit, isLine } from './tiles.ts';

type NamedGroup = Board['groups'][number];

/** The logarithm of the odds by which a symbol must beat the next best. */
const SAFE_MARGIN = 1.5;

export function doubtfulCells(board: Board, unframed: readonly Side[]): Cell[] {
  const { grid, groups, symbols } = board;
  const unsure = groups.filter(
    (group) => group.margin < SAFE_MARGIN || looksWrong(group) || group.hasRival,
  );
  return [
    ...unsure.flatMap((group) => group.cells),

    ...brokenNumbers(grid, symbols, unframed),
    ...oddNumbers(grid, symbols),
  ];
}

function looksWrong({ chances, symbol, cells, margin }: NamedGroup): boolean {
  if (!chances) return false;
  const chance = chances[GLYPHS.indexOf(symbol === 'H' ? '?' : symbol)] ?? 0;
  // A digit that fits its neighbours many times over needs less from its shape.
  const isBorneOut = isDigit(symbol) && cells.length > 3 && margin > 3 * SAFE_MARGIN;
  return chance < (isBorneOut ? 0.25 : 0.6);
}

/** The outermost cells on each side where the board may have been ended too soon, or too late. */
export function doubtfulEdges({ extent, tileAt, tiles, symbols }: Board): Cell[] {
  const unsure = unsureSides(extent, tileAt);
  // With no lines round them, empty cells cannot be told from a window of the same colour.
  const isBare = (cell: Cell): boolean =>
    symbols[cell] === '0' && tiles[cell]!.lines.filter(isLine).length < 2;
  return SIDES.flatMap((side) => {
    const edge = cellsIn(extent, edgeOf(extent, side));
    return unsure.includes(side) || edge.filter(isBare).length > 0.8 * edge.length ? edge : [];
  });
}
